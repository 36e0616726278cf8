#pragma once

#include "engine/geometry/polygon.hpp"

namespace sandtable {

/// Which way a line swerves, by nothing, round a corner that lies exactly on it.
enum class Swerve { left, right };

/// Where a line comes out of an area that it has gone right through.
struct Exit {
    /// From 0 to 1.
    double along = 0;
    Segment side;
};

/// The end of the first stretch of the line that goes into the outline and out again.
/// An end of the line that is on the outline counts as inside it.
std::optional<Exit> first_exit(std::span<const Point> outline, const Segment& line, Swerve swerve);

/// The parts of the outline that are the `first_exit` of some line from the eye.
std::vector<Segment> exits_from(Point eye, std::span<const Point> outline);

} // namespace sandtable
