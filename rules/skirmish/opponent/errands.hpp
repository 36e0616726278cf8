#pragma once

#include "rules/skirmish/opponent/fight.hpp"

// Playing the mission: where each man should go, and how badly.

namespace sandtable::skirmish::opponent {

/// Where a side makes for before it has seen anything of its enemy. There is at least one.
std::vector<Station> stations_of(const State& state, Side side);

/// For every man of that team.
void give_errands(Fight& fight, Side side);

} // namespace sandtable::skirmish::opponent
