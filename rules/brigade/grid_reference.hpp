#pragma once

#include "engine/terrain/map.hpp"

namespace sandtable::brigade {

/// Squares are lettered from the left and numbered from the top. Each has quarters a and b above c and d.
inline MapGrid grid_of(const Map& map) {
    return map.grid.value_or(MapGrid());
}

/// "D4", for the square that is 3 across and 3 down from A1.
std::string square_name(int column, int row);
/// "D4c". Any margin above or left of square A1 goes with the squares beside it.
std::string grid_reference(const Map& map, Point at);
/// The middle of that quarter, which is as near as any report places a thing.
Point middle_of_quarter(const Map& map, Point at);

/// The grid in which a square has those opposite corners and that name.
Result<MapGrid> grid_through(Point corner, Point opposite, std::string_view name);

} // namespace sandtable::brigade
