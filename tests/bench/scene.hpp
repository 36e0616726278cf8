#pragma once

#include "engine/geometry/polygon.hpp"

#include <string>

namespace sandtable {

/// Walls that close in a room and meet only at their ends, and places to look from.
struct Scene {
    std::vector<Segment> walls;
    std::vector<Point> eyes;
    Box bounds;
};

/// A room of 1000 × 1000 with turned boxes scattered over about a fifteenth of its floor, and 500 eyes.
Scene scattered_boxes(int boxes);

/// Reads `x1 y1 x2 y2` for each wall and `x y` for each eye. Throws if either file is anything else.
Scene read_scene(const std::string& walls_path, const std::string& eyes_path);

} // namespace sandtable
