#pragma once

#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

/// A patrol's totals as its enemy knows them: without its hidden men, and with those in the fog as last seen.
Strength announced_strength(const State& state, Side side);

/// Completes a view, which has its table, options and men, with what the viewer may know of the rest.
void add_known(State& known, const State& state, Viewer viewer);

} // namespace sandtable::skirmish
