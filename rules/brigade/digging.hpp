#pragma once

#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// How far off the work the diggers may be.
inline constexpr Length labour_reach = metres(200);

/// Free of fire.
Minutes time_for(const Task& task);

/// Refuses work that is not the sappers' to lead, or that has no line or place on the map.
Result<> check_task(const State& state, const Unit& unit, const Task& task);

} // namespace sandtable::brigade
