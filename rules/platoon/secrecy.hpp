#pragma once

#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

/// The campaign is an open book, but for each side's choice of supports.
void add_known(State& known, const State& state, Viewer viewer);

/// The counters, platoons and campaign, as fields for the reply to `show`.
Value shown_status(const State& state);

} // namespace sandtable::platoon
