#pragma once

#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

struct Recruit {
    std::string name;
    Rank rank = Rank::ranker;
    bool officer = false;
    /// A ranker's team, or the section that a leader is with.
    std::string team{headquarters};

    static void fields(auto field) {
        field("name", &Recruit::name, {.longest = 200});
        field("rank", &Recruit::rank);
        field("officer", &Recruit::officer);
        field("team", &Recruit::team, {.longest = 200});
    }
};

/// Gives a side a platoon of the player's own, in place of the one that it has.
struct Enrol {
    static constexpr std::string_view name = "enrol";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    std::vector<Team> teams;
    std::vector<Recruit> men;

    static void fields(auto field) {
        field("side", &Enrol::side, {.required = true});
        field("teams", &Enrol::teams, {.longest = most_teams});
        field("men", &Enrol::men, {.required = true, .longest = 200});
    }
};

Result<Enrol> check(const State& state, const Enrol& order);
Value resolve(State& state, const Enrol& order, Play& play);

} // namespace sandtable::platoon
