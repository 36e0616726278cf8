#pragma once

#include "rules/table/by_side.hpp"

namespace sandtable::skirmish {

inline constexpr std::size_t most_goals = 3;

/// A place that a mission is fought for.
struct Goal {
    Point at{};
    /// "the barn".
    std::string name;
    /// Who was announced to be there as the last turn ended: a side that scored, or both.
    BySide<bool> manned;
    /// A dump that the raiders have reached.
    bool is_destroyed = false;

    static void fields(auto field) {
        field("at", &Goal::at, {.required = true});
        field("name", &Goal::name, {.longest = 300});
        field("manned", &Goal::manned);
        field("destroyed", &Goal::is_destroyed);
    }
    bool operator==(const Goal&) const = default;
};

/// What a battle is fought for. All of it is house rules, and the break point applies whatever it is.
struct Mission {
    enum class Kind { none, clash, hold, raid, ambush, crossing };

    Kind kind = Kind::none;
    /// The side that must get somewhere. A clash has none, and ignores this.
    Side attacker = Side::red;
    /// Where across the table the goals fall.
    int seed = 0;
    std::vector<Goal> goals;
    /// In an ambush, once the battle has begun.
    std::optional<PieceId> courier;
    /// Turns at the goal, or dumps destroyed.
    BySide<int> score;

    bool exists() const { return kind != Kind::none; }
    bool is_attacker(Side side) const { return kind == Kind::clash || side == attacker; }

    static void fields(auto field) {
        field("kind", &Mission::kind);
        field("attacker", &Mission::attacker);
        field("seed", &Mission::seed, {.min = 0});
        field("goals", &Mission::goals, {.longest = most_goals});
        field("courier", &Mission::courier);
        field("score", &Mission::score, {.min = 0, .max = 1000});
    }
    bool operator==(const Mission&) const = default;
};

constexpr auto names_of(Mission::Kind /*tag*/) {
    return names("none", "clash", "hold", "raid", "ambush", "crossing");
}

} // namespace sandtable::skirmish
