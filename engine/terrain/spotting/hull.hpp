#pragma once

#include "engine/geometry/polygon.hpp"

namespace sandtable::spotting {

/// The places in the list of the corners of the points' convex hull, clockwise as seen on the table.
std::vector<std::size_t> hull_corners(std::span<const Point> points);

Polygon hull_of(std::span<const Point> points);

} // namespace sandtable::spotting
