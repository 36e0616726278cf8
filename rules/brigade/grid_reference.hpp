#pragma once

#include "engine/terrain/map.hpp"

namespace sandtable::brigade {

/// Squares are lettered from the left and numbered from the top. Each has quarters a and b above c and d.
inline constexpr Length grid_square{500};

/// "A", … "Z", "AA".
std::string column_letter(int column);
/// "D4c".
std::string grid_reference(const Map& map, Point at);
/// The middle of that quarter, which is as near as any report places a thing.
Point middle_of_quarter(const Map& map, Point at);

} // namespace sandtable::brigade
