#pragma once

#include "rules/skirmish/state.hpp"

// Setting a mission on a table.

namespace sandtable::skirmish {

/// Before a battle. It puts the zones at the two ends of the table, and lines the patrols up in them.
struct SetMission {
    static constexpr std::string_view name = "mission";
    static constexpr bool sets_up = true;
    Mission::Kind kind = Mission::Kind::clash;
    Side attacker = Side::red;
    int seed = 0;

    static void fields(auto field) {
        field("kind", &SetMission::kind, {.required = true});
        field("attacker", &SetMission::attacker);
        field("seed", &SetMission::seed, {.min = 0});
    }
};

Result<SetMission> check(const State& state, const SetMission& order);
Value resolve(State& state, const SetMission& order, Play& play);

/// Lays out the zones and goals afresh, and lines the patrols up. With no mission each has its own edge.
void lay_mission(State& state, const SetMission& order);

/// The next in turn, in which `attacker` comes on against the side that holds the field.
SetMission mission_after(const Mission& last, Side attacker);

} // namespace sandtable::skirmish
