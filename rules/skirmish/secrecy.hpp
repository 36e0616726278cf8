#pragma once

#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

/// A patrol's totals as its enemy is told them, which is without its hidden men.
Strength announced_strength(const State& state, Side side);

/// Completes a view, which has its table, options and men, with what the viewer may know of the rest.
void add_known(State& known, const State& state, Viewer viewer);

} // namespace sandtable::skirmish
