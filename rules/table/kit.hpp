#pragma once

#include "engine/geometry/length.hpp"
#include "rules/table/card.hpp"

namespace sandtable {

// What a game is kept track of with. A rule file gives it, or the players put it together in the window.

inline constexpr std::size_t most_in_a_kit = 12;
inline constexpr int highest_count = 9999;
inline constexpr int most_lots = 1000;
inline constexpr About kit_name{.required = true, .longest = 40};

/// Something that is put on a unit: wounds, an order, a mark to say that it has acted.
struct CounterKind {
    enum class Form { number, flag, choice };

    std::string name;
    Form form = Form::number;
    std::vector<std::string> choices;
    int most = 99;
    /// The stat that gives each unit its own limit, which is then drawn as a row of boxes.
    std::string boxes;
    /// It comes off at the end of each turn.
    bool clears = false;

    static void fields(auto field) {
        field("name", &CounterKind::name, kit_name);
        field("form", &CounterKind::form);
        field("choices", &CounterKind::choices, {.longest = most_in_a_kit});
        field("most", &CounterKind::most, {.min = 1, .max = highest_count});
        field("boxes", &CounterKind::boxes, {.longest = longest_stat_name});
        field("clears", &CounterKind::clears);
    }
    bool operator==(const CounterKind&) const = default;
};

constexpr auto names_of(CounterKind::Form /*tag*/) {
    return names("number", "flag", "choice");
}

/// A number for the whole game or for each side; or a place along some named steps.
struct TrackKind {
    std::string name;
    bool each_side = false;
    std::vector<std::string> steps;
    int start = 0;

    static void fields(auto field) {
        field("name", &TrackKind::name, kit_name);
        field("each_side", &TrackKind::each_side);
        field("steps", &TrackKind::steps, {.longest = most_in_a_kit});
        field("start", &TrackKind::start, {.min = -highest_count, .max = highest_count});
    }
    bool operator==(const TrackKind&) const = default;
};

/// Some like dice, chits or cards.
struct Lot {
    std::string name;
    int count = 1;

    static void fields(auto field) {
        field("name", &Lot::name, kit_name);
        field("count", &Lot::count, {.min = 1, .max = most_lots});
    }
    bool operator==(const Lot&) const = default;
};

struct Bag {
    enum class Refill { each_turn, when_empty, never };

    /// So many dice in a side's colour for each of its units.
    int each_unit = 0;
    std::vector<Lot> lots;
    Refill refill = Refill::each_turn;

    bool is_used() const { return each_unit > 0 || !lots.empty(); }

    static void fields(auto field) {
        field("each_unit", &Bag::each_unit, {.min = 0, .max = 9});
        field("lots", &Bag::lots, {.longest = 120});
        field("refill", &Bag::refill);
    }
    bool operator==(const Bag&) const = default;
};

constexpr auto names_of(Bag::Refill /*tag*/) {
    return names("each-turn", "when-empty", "never");
}

/// The track that decides who wins.
inline constexpr std::string_view score_track = "Score";

struct Kit {
    std::vector<CounterKind> counters;
    std::vector<TrackKind> tracks;
    std::vector<std::string> phases;
    Bag bag;
    /// The game ends after this one.
    std::optional<int> turns;
    /// At a turn's end a marker scores 1 for each side that is this near, with no enemy as near.
    std::optional<Length> objectives;

    static void fields(auto field) {
        field("counters", &Kit::counters, {.longest = most_in_a_kit});
        field("tracks", &Kit::tracks, {.longest = most_in_a_kit});
        field("phases", &Kit::phases, {.longest = most_in_a_kit});
        field("bag", &Kit::bag);
        field("turns", &Kit::turns, {.min = 1, .max = highest_count});
        field("objectives", &Kit::objectives, {.min = 0, .max = 1000});
    }
    bool operator==(const Kit&) const = default;
};

/// Refuses one with a name that is missing, too long or used twice.
Result<> check_kit(const Kit& kit);
/// "4 x Ace" is four aces, and "Joker" is one.
Lot lot_in(const std::string& item);
Result<std::vector<Lot>> parse_lots(std::string_view text);
/// The words between commas.
std::vector<std::string> listed_in(std::string_view text);

} // namespace sandtable
