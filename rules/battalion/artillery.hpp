#pragma once

#include "engine/dice/odds.hpp"
#include "rules/battalion/one_die.hpp"

namespace sandtable::battalion {

struct Artillery {
    static constexpr std::string_view name = "artillery";
    Weapon weapon = Weapon::field;
    Point at{};
    /// The usual template if not given.
    std::optional<Shape> shape;
    Angle facing;
    /// The host's rulings on borderline elements.
    std::vector<PieceId> add;
    std::vector<PieceId> drop;

    static void fields(auto field) {
        field("weapon", &Artillery::weapon, {.required = true});
        field("at", &Artillery::at, {.required = true});
        field("template", &Artillery::shape);
        field("facing", &Artillery::facing);
        field("add", &Artillery::add, {.longest = max_pieces});
        field("drop", &Artillery::drop, {.longest = max_pieces});
    }
};

/// A template that is laid, and what lies under it.
struct Shoot {
    struct Target {
        PieceId id;
        Protection protection = Protection::unprotected;
        bool immune = false;
        /// Not under the template, but the host says so.
        bool added = false;
    };

    Weapon weapon = Weapon::field;
    Area area;
    /// In the order placed, which is the order of their dice.
    std::vector<Target> targets;
    /// Under the template, but the host says not.
    std::vector<PieceId> dropped;
    /// Those, and the elements just outside it: the ones that the host might make targets.
    std::vector<PieceId> borderline;
};

Result<Shoot> check(const State& state, const Artillery& order);
Odds<int> hit_odds(const State& state, const Shoot& shoot, const Shoot::Target& target);
Value odds_reply(const State& state, const Shoot& shoot);
Value resolve(State& state, const Shoot& shoot, Play& play);

} // namespace sandtable::battalion
