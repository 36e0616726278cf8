#pragma once

#include "engine/terrain/obstacles.hpp"

namespace sandtable {

inline constexpr int tile_pixels = 256;

/// One square of a map's picture at one zoom.
struct Tile {
    /// Holding the map keeps its address, which is its identity here, from being used again.
    Battlefield map;
    double scale = 1;
    int column = 0;
    int row = 0;

    bool operator<(const Tile& other) const {
        return std::tuple(&*map, scale, column, row) <
               std::tuple(&*other.map, other.scale, other.column, other.row);
    }
};

} // namespace sandtable
