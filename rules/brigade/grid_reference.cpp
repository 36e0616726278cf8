#include "rules/brigade/grid_reference.hpp"

#include "engine/data/text.hpp"
#include <glm/common.hpp>
#include <regex>

namespace sandtable::brigade {
namespace {

constexpr int letters = 26;

/// Counted in quarters, and held to the map.
Point quarter_of(const Map& map, Point at) {
    const MapGrid grid = grid_of(map);
    const Point from_origin = glm::clamp(at, Point(0), map.size - 0.001) - grid.origin;
    return glm::floor(glm::max(from_origin, 0.0) / (grid.square.units() / 2));
}

/// "A", … "Z", "AA".
std::string column_letter(int column) {
    const char last = static_cast<char>('A' + column % letters);
    return (column >= letters ? column_letter(column / letters - 1) : "") + last;
}

} // namespace

std::string square_name(int column, int row) {
    return fmt::format("{}{}", column_letter(column), row + 1);
}

std::string grid_reference(const Map& map, Point at) {
    const Point quarter = quarter_of(map, at);
    const int across = static_cast<int>(quarter.x);
    const int down = static_cast<int>(quarter.y);
    return square_name(across / 2, down / 2) + static_cast<char>('a' + across % 2 + down % 2 * 2);
}

Point middle_of_quarter(const Map& map, Point at) {
    const MapGrid grid = grid_of(map);
    return grid.origin + (quarter_of(map, at) + 0.5) * (grid.square.units() / 2);
}

Result<MapGrid> grid_through(Point corner, Point opposite, std::string_view name) {
    static const std::regex form(R"( *([a-z]{1,2})[ .]*([1-9][0-9]?) *)", std::regex::icase);
    const std::string typed(shortened(name, 20));
    std::smatch parts;
    if (!std::regex_match(typed, parts, form)) {
        return refuse("a square is a letter and a number, such as D4, not {}", in_quotes(name));
    }
    int column = 0;
    for (const unsigned char letter : parts.str(1)) {
        column = column * letters + std::toupper(letter) - 'A' + 1;
    }
    const Point size = glm::abs(opposite - corner);
    if (std::min(size.x, size.y) < 0.8 * std::max(size.x, size.y)) {
        return refuse("that is {:.0f} by {:.0f} m, and not a square: click two opposite corners", size.x,
                      size.y);
    }
    const double square = std::round((size.x + size.y) / 2);
    const Point top_left = glm::round((corner + opposite - square) / 2.0);
    return decode<MapGrid>(
        encode(MapGrid{top_left - Point(column - 1, std::stoi(parts.str(2)) - 1) * square, Length(square)}));
}

} // namespace sandtable::brigade
