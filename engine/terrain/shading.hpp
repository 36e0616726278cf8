#pragma once

#include "engine/geometry/region.hpp"
#include "engine/terrain/sight.hpp"

namespace sandtable {

/// The ground inside the box to which `sight_between` is not blocked, true to a thousandth of a unit.
/// Where hedges and crops end it, it is true along rays half a degree apart.
Region visible_from(const SightConditions& conditions, Point eye, const Box& within);

} // namespace sandtable
