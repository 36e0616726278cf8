#pragma once

#include "rules/table/battle_result.hpp"
#include "rules/table/rule_file/engagement.hpp"
#include "rules/table/table.hpp"

namespace sandtable::free_table {

inline constexpr std::size_t most_units = 5000;

/// Tokens of one side that act as one. A token becomes a unit by itself once anything is written down about
/// it.
struct Unit {
    static constexpr bool is_terse = true;

    /// Only for telling units apart in a save. A command names a unit by any of its figures.
    int number = 1;
    /// Its first figure's, if empty.
    std::string name;
    /// The leader first.
    std::vector<PieceId> figures;
    /// One of the rule file's units, whose card lies under its own.
    std::string type;
    Card card;
    /// Those that it has, by kind: a number, "yes", or a choice.
    Stats counters;

    static void fields(auto field) {
        field("number", &Unit::number, {.required = true, .min = 1});
        field("name", &Unit::name, {.longest = 200});
        field("figures", &Unit::figures, {.required = true, .longest = most_figures});
        field("type", &Unit::type, {.longest = 200});
        field("card", &Unit::card);
        field("counters", &Unit::counters);
    }
    bool operator==(const Unit&) const = default;
};

/// Where a track stands, once it has left its start.
struct TrackPlace {
    std::string track;
    /// Neutral for a track of the whole game.
    Side side = Side::neutral;
    int value = 0;

    static void fields(auto field) {
        field("track", &TrackPlace::track, kit_name);
        field("side", &TrackPlace::side, any_side);
        field("value", &TrackPlace::value, {.min = -highest_count, .max = highest_count});
    }
    bool operator==(const TrackPlace&) const = default;
};

/// One kind of thing in the bag: a side's die, or else something with a name.
struct Chit {
    Side side = Side::neutral;
    std::string name;

    static void fields(auto field) {
        field("side", &Chit::side, any_side);
        field("name", &Chit::name, {.longest = kit_name.longest});
    }
    bool operator==(const Chit&) const = default;
};

/// What a table with no rule file starts with.
Kit usual_kit();

struct State {
    static constexpr std::string_view name = "free";
    static constexpr bool many_sides = true;
    Table table;
    TableOptions options;
    std::vector<Unit> units;
    std::optional<RuleFile> rules;
    Kit kit = usual_kit();
    int turn = 1;
    /// A place among the kit's phases.
    int phase = 0;
    std::vector<TrackPlace> tracks;
    /// What is out of the bag.
    std::vector<Chit> drawn;
    std::optional<Chit> last_drawn;
    std::optional<BattleResult> result;

    static void rosters(auto /*visit*/) {}
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        field("units", &State::units, {.longest = most_units});
        field("rules", &State::rules);
        field("kit", &State::kit);
        field("turn", &State::turn, {.min = 1, .max = highest_count});
        field("phase", &State::phase, {.min = 0, .max = most_in_a_kit});
        field("tracks", &State::tracks, {.longest = 200});
        field("drawn", &State::drawn, {.longest = 50'000});
        field("last_drawn", &State::last_drawn);
        field("result", &State::result);
    }
};

/// Null for a token that is in none.
const Unit* unit_with(const State& state, const PieceId& figure);
/// The same, making a unit of a token that is in none.
Unit& unit_for(State& state, const PieceId& figure);
std::span<const PieceId> fellows_of(const State& state, const PieceId& figure);
Card card_of(const State& state, const Unit& unit);
/// A token that is in no unit is one by itself.
Result<rule_file::Combatant> combatant_of(const State& state, const PieceId& figure);

/// A unit and its tokens, or a token that is in none.
struct Company {
    const Unit* unit = nullptr;
    std::vector<const Token*> figures;

    const Token& leader() const { return *figures.front(); }
    const std::string& name() const { return unit && !unit->name.empty() ? unit->name : leader().label(); }
    bool is_a_marker() const { return leader().kind == Token::Kind::marker; }
};

/// Every token is in one. The units come first.
std::vector<Company> companies_in(const State& state);

bool is_on_table(const Map& map, const Piece& piece);
/// None of it is on the table.
bool is_in_reserve(const Map& map, const Company& company);
inline bool is_watching(const State& state, const Piece& piece) {
    return is_on_table(*state.table.map, piece);
}

inline void announce(std::string text, Play& play) {
    play.report({.text = std::move(text), .audience = Audience::all()});
}

/// They are all of one unit, and all there.
void remove_figures(State& state, std::span<const PieceId> figures);
/// A unit keeps only those of its figures that are still there, and of its side.
void settle(State& state, Play& play);
Result<> check_sound(const State& state);
void add_known(State& known, const State& state, Viewer viewer);
Value shown_status(const State& state);

} // namespace sandtable::free_table
