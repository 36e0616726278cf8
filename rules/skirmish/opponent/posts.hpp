#pragma once

#include "engine/terrain/obstacles.hpp"

namespace sandtable::skirmish::opponent {

/// Places worth standing in.
struct Places {
    /// At a door, a window, a low wall, a hedge or a corner.
    std::vector<Point> posts;
    /// Over the ground between, spaced so that a whole move reaches one in six directions.
    std::vector<Point> lattice;
};

/// No two are so close that men could not stand on both.
Places places_in(const Map& map, const Obstacles& obstacles, const Box& window);

} // namespace sandtable::skirmish::opponent
