#include "engine/terrain/routing/corners.hpp"

namespace sandtable::routing {
namespace {

/// The cosine of a little over 45°, the most that a way turns at one corner. Going right round the end of a
/// wall is then 0.06" longer than the true curve.
constexpr double sharpest_turn = 0.7;

/// Unit directions whose cross product is below this are in line.
constexpr double in_line = 1e-9;

/// Halves the arc between two normals, which are less than a half turn apart, until each part is gentle.
void add_arc(std::vector<Corner>& corners, Point centre, Point before, Point after) {
    const double cosine = glm::dot(before, after);
    if (cosine >= sharpest_turn) {
        corners.push_back({centre + (before + after) * (elbow_room.units() / (1 + cosine)), before, after});
        return;
    }
    const Point middle = glm::normalize(before + after);
    add_arc(corners, centre, before, middle);
    add_arc(corners, centre, middle, after);
}

/// The directions in which barriers leave an end of barrier `own`; none if an earlier one ends there too.
std::vector<Point> spokes_at(const Footing& footing, Point end, Grid::Id own) {
    std::vector<Point> spokes;
    for (const Grid::Id id : footing.grid().at(end)) {
        const Segment& line = footing.barriers()[id].line;
        if (!stands_on(end, line)) {
            continue;
        }
        for (const Point tip : {line.from, line.to}) {
            if (!within(distance(end, tip), Length())) {
                spokes.push_back(glm::normalize(tip - end));
            } else if (id < own) {
                return {};
            }
        }
    }
    return spokes;
}

/// The spoke from which all the others are less than a half turn clockwise, or anticlockwise for a sense of
/// -1.
std::optional<Point> outermost(std::span<const Point> spokes, double sense) {
    for (const Point spoke : spokes) {
        if (std::ranges::all_of(spokes, [&](Point other) {
                const double turn = sense * cross(spoke, other);
                return turn > in_line || (turn >= -in_line && glm::dot(spoke, other) > 0);
            })) {
            return spoke;
        }
    }
    return std::nullopt;
}

void add_end(std::vector<Corner>& corners, Point end, std::span<const Point> spokes) {
    const auto first = outermost(spokes, 1);
    const auto last = outermost(spokes, -1);
    if (!first || !last) {
        return;
    }
    const Point before = turned(*last);
    const Point after = -turned(*first);
    if (glm::dot(before, after) > 0) {
        add_arc(corners, end, before, after);
        return;
    }
    // Opposite normals do not say which way round the arc goes.
    const Point tip = -glm::normalize(*first + *last);
    add_arc(corners, end, before, tip);
    add_arc(corners, end, tip, after);
}

} // namespace

Corners::Corners(const Obstacles& obstacles) {
    const Footing& footing = footing_of(obstacles);
    for (Grid::Id id = 0; id < footing.barriers().size(); ++id) {
        const Segment& line = footing.barriers()[id].line;
        for (const Point end : {line.from, line.to}) {
            add_end(corners_, end, spokes_at(footing, end, id));
        }
    }
    std::erase_if(corners_, [&](const Corner& corner) { return !footing.has_room(corner.at); });
    grid_ = grid_over(corners_);
}

Grid grid_over(std::span<const Corner> corners) {
    std::vector<Box> places;
    places.reserve(corners.size());
    for (const Corner& corner : corners) {
        places.push_back({corner.at, corner.at});
    }
    return Grid(places);
}

} // namespace sandtable::routing
