#pragma once

#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

// How a battle ends, which is a house rule.

/// The side with more objectives to take; Red, if neither has.
Side attacker_in(const State& state);
/// None if it has no set length.
std::optional<Time> end_of_battle(const State& state);
/// What it takes to win, in words that both sides may read.
std::string victory_conditions(const Options& options);

/// Of a side's companies.
struct Platoons {
    int full = 0;
    int lost = 0;
};
Platoons platoons_of(const State& state, Side side);

/// Where there are objectives, gives the verdict once time is up or the attacker has no company in action.
void judge_battle(State& state, Play& play);

/// Gives the verdict now.
struct EndBattle {
    static constexpr std::string_view name = "end-battle";

    static void fields(auto /*field*/) {}
};

Result<EndBattle> check(const State& state, const EndBattle& order);
Value resolve(State& state, const EndBattle& order, Play& play);

} // namespace sandtable::brigade
