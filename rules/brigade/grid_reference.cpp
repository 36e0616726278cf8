#include "rules/brigade/grid_reference.hpp"

#include <glm/common.hpp>

namespace sandtable::brigade {
namespace {

/// Counted in quarters, and held to the map.
Point quarter_of(const Map& map, Point at) {
    return glm::floor(glm::clamp(at, Point(0), map.size - 0.001) / (grid_square.units() / 2));
}

} // namespace

std::string column_letter(int column) {
    const char last = static_cast<char>('A' + column % 26);
    return (column >= 26 ? column_letter(column / 26 - 1) : "") + last;
}

std::string grid_reference(const Map& map, Point at) {
    const Point quarter = quarter_of(map, at);
    const int across = static_cast<int>(quarter.x);
    const int down = static_cast<int>(quarter.y);
    return fmt::format("{}{}{}", column_letter(across / 2), down / 2 + 1,
                       static_cast<char>('a' + across % 2 + down % 2 * 2));
}

Point middle_of_quarter(const Map& map, Point at) {
    return (quarter_of(map, at) + 0.5) * (grid_square.units() / 2);
}

} // namespace sandtable::brigade
