#pragma once

#include "engine/geometry/point.hpp"

#include <array>

namespace sandtable {

/// Top left, top right, bottom right, bottom left.
using Quad = std::array<Point, 4>;

inline constexpr Quad unit_square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// Refuses corners that are crossed, dented in, or too close together to be a picture of a rectangle.
Result<> check_quad(const Quad& quad, double shortest_side);

/// Where a point of the unit square falls when the square is seen in perspective as `quad`.
Point in_perspective(const Quad& quad, Point in_square);

} // namespace sandtable
