#pragma once

#include "engine/geometry/region.hpp"

#include <array>

namespace sandtable {

/// Corners clockwise from the top left; the top and bottom are level.
using Trapezoid = std::array<Point, 4>;

/// Cuts a region, holes and all, into pieces that a renderer can fill. They do not overlap, so a translucent
/// fill is even.
std::vector<Trapezoid> trapezoids_of(const Region& region);

} // namespace sandtable
