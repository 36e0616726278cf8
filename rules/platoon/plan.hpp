#pragma once

#include "engine/data/format.hpp"
#include "engine/terrain/map.hpp"
#include "rules/platoon/outlook.hpp"
#include "rules/table/by_side.hpp"

namespace sandtable::platoon {

// A campaign as its author wrote it: the content of a campaign file.

inline constexpr Format plan_format{"campaign", 1};
inline constexpr std::size_t most_rungs = 30;
inline constexpr int most_turns = 200;

/// Numbered from 1 in the book and in files.
enum class Scenario {
    patrol = 1,
    probe,
    attack_and_defend,
    delaying_action,
    flank_attack,
    attack_on_an_objective
};

std::string_view title_of(Scenario scenario);

} // namespace sandtable::platoon

namespace sandtable {

template <>
struct Codec<platoon::Scenario> {
    static constexpr Input input = Input::whole;
    static Value write(platoon::Scenario scenario) { return static_cast<int>(scenario); }
    static platoon::Scenario read(const Value& value, const About& /*about*/) {
        return static_cast<platoon::Scenario>(read_whole(value, {.min = 1, .max = 6}));
    }
};

} // namespace sandtable

namespace sandtable::platoon {

/// What one side may buy on one rung.
struct Restriction {
    /// A support that it must buy before any other, if it can afford it.
    std::string first;
    bool only_defences = false;

    static void fields(auto field) {
        field("first", &Restriction::first, {.label = "Must buy first", .longest = 200});
        field("only_defences", &Restriction::only_defences, {.label = "Buys only defences"});
    }
    bool operator==(const Restriction&) const = default;
};

struct Rung {
    std::string name;
    Scenario scenario = Scenario::patrol;
    /// Whose half it is in; neutral for the middle.
    Side side = Side::neutral;
    std::string terrain;
    /// A ready map, or a map file, for its table.
    std::string map;
    /// On the sketch.
    std::optional<Point> at;
    BySide<Restriction> support;

    static void fields(auto field) {
        field("name", &Rung::name, {.label = "Name", .required = true, .longest = 200});
        field("scenario", &Rung::scenario, {.label = "Scenario", .required = true, .min = 1, .max = 6});
        field("side", &Rung::side, {.label = "Held by", .required = true});
        field("terrain", &Rung::terrain, {.label = "Terrain", .longest = 1000});
        field("map", &Rung::map, {.label = "Map", .longest = 1000});
        field("at", &Rung::at);
        field("support", &Rung::support);
    }
    bool operator==(const Rung&) const = default;
};

struct Support {
    std::string name;
    /// Its list, which is its cost.
    int list = 1;
    std::string note;
    bool defence = false;
    /// Counted from Red's end, from 1. Empty for all of them.
    std::vector<int> rungs;

    static void fields(auto field) {
        field("name", &Support::name, {.label = "Name", .required = true, .longest = 200});
        field("list", &Support::list, {.label = "List (its cost)", .required = true, .min = 0, .max = 30});
        field("note", &Support::note, {.label = "Note", .longest = 1000});
        field("defence", &Support::defence, {.label = "It is a defence"});
        field("rungs", &Support::rungs, {.min = 1, .max = most_rungs, .longest = most_rungs});
    }
    bool operator==(const Support&) const = default;
};

struct WildCard {
    std::string name;
    /// For the players to judge.
    std::string condition;
    int support = 0;
    bool initiative = false;

    static void fields(auto field) {
        field("name", &WildCard::name, {.label = "Name", .required = true, .longest = 200});
        field("condition", &WildCard::condition, {.label = "Condition", .longest = 1000});
        field("support", &WildCard::support, {.label = "Extra support", .min = 0, .max = 99});
        field("initiative", &WildCard::initiative, {.label = "It takes the initiative"});
    }
    bool operator==(const WildCard&) const = default;
};

/// Replacements who come as teams of their own.
struct Draft {
    std::string name = "Elite";
    int size = 4;
    std::string kit;
    /// For the men left over.
    std::string odd_kit;

    static void fields(auto field) {
        field("name", &Draft::name, {.label = "Called", .longest = 100});
        field("size", &Draft::size, {.label = "Men to a team", .min = 1, .max = 20});
        field("kit", &Draft::kit, {.label = "Their kit", .longest = 200});
        field("odd_kit", &Draft::odd_kit, {.label = "The rest's kit", .longest = 200});
    }
    bool operator==(const Draft&) const = default;
};

enum class WoundedLost { never, always, once_beaten };

constexpr auto names_of(WoundedLost /*tag*/) {
    return names("never", "always", "once-beaten");
}

struct Force {
    std::string name;
    Nation nation = Nation::british;
    Quality quality = Quality::regular;
    bool veteran = false;
    /// By the ladder's length if not given.
    std::optional<int> calls;
    bool well_supported = false;
    int divisor = 2;
    std::optional<Draft> draft;
    int fresh_platoons = 0;
    /// A fresh platoon comes only to retry the first rung, and the campaign is lost if the last one fails
    /// too.
    bool must_take_first_rung = false;
    /// When men who would miss a game are lost instead. A side is beaten once its last rung falls.
    WoundedLost wounded_lost = WoundedLost::never;
    std::vector<Support> supports;
    std::vector<WildCard> wild_cards;

    static void fields(auto field) {
        field("name", &Force::name, {.label = "Platoon", .longest = 200});
        field("nation", &Force::nation, {.label = "Nation", .required = true});
        field("quality", &Force::quality, {.label = "Troops"});
        field("veteran", &Force::veteran, {.label = "Its leader is a veteran"});
        field("calls", &Force::calls, {.label = "Calls for men", .min = 0, .max = 9});
        field("well_supported", &Force::well_supported);
        field("divisor", &Force::divisor, {.label = "Divide losses by", .min = 2, .max = 5});
        field("draft", &Force::draft);
        field("fresh_platoons", &Force::fresh_platoons, {.label = "Fresh platoons", .min = 0, .max = 9});
        field("must_take_first_rung", &Force::must_take_first_rung,
              {.label = "They are only to retry the first rung"});
        field("wounded_lost", &Force::wounded_lost, {.label = "Wounded are lost"});
        field("supports", &Force::supports, {.longest = 200});
        field("wild_cards", &Force::wild_cards, {.longest = 20});
    }
    bool operator==(const Force&) const = default;
};

struct Plan {
    std::string title;
    std::string story;
    /// From Red's end to Blue's.
    std::vector<Rung> rungs;
    /// 0 for none. By the ladder's length if not given.
    std::optional<int> turn_limit;
    /// Who has the initiative in the first turn; they roll for it if neutral.
    Side opens = Side::neutral;
    Force red;
    Force blue{.nation = Nation::german};
    std::optional<Map> sketch;

    const Force& force(Side side) const { return side == Side::red ? red : blue; }
    Force& force(Side side) { return side == Side::red ? red : blue; }
    int turns() const { return turn_limit.value_or(turn_limit_for(static_cast<int>(rungs.size()))); }
    int calls(Side side) const {
        return force(side).calls.value_or(
            calls_for(static_cast<int>(rungs.size()), force(side).well_supported));
    }
    bool has_half(Side side) const { return std::ranges::count(rungs, side, &Rung::side) > 0; }

    static void fields(auto field) {
        field("title", &Plan::title, {.label = "Title", .required = true, .longest = 200});
        field("story", &Plan::story, {.label = "Story", .longest = 2000});
        field("rungs", &Plan::rungs, {.required = true, .longest = most_rungs});
        field("turn_limit", &Plan::turn_limit, {.label = "Turns (0: no limit)", .min = 0, .max = most_turns});
        field("opens", &Plan::opens, {.label = "First initiative"});
        field("red", &Plan::red, {.required = true});
        field("blue", &Plan::blue, {.required = true});
        field("sketch", &Plan::sketch);
    }
    bool operator==(const Plan&) const = default;
};

/// Refuses a plan that could not be played, naming the place of the mistake.
Result<> check_plan(const Plan& plan);

Result<Plan> parse_plan(std::string_view text);
std::string plan_text(const Plan& plan);

} // namespace sandtable::platoon
