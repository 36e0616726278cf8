#include "engine/terrain/generator/outlines.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sandtable::generator {
namespace {

constexpr double smallest_clearing = 0.9;

/// Ten directions, evenly spaced.
std::array<Point, 10> spokes_of(Lots& lots) {
    // Written out because sines differ between platforms.
    constexpr Point turn{0.809, 0.5878};
    std::array<Point, 10> spokes{glm::normalize(Point(1, lots.either_way(0.33)))};
    for (std::size_t index = 1; index < spokes.size(); ++index) {
        spokes[index] = spokes[index - 1] * turn.x + right_of(spokes[index - 1]) * turn.y;
    }
    return spokes;
}

Polygon with_corners_cut(const Polygon& outline) {
    Polygon cut;
    for_each_segment(outline, true, [&](const Segment& side) {
        cut.insert(cut.end(), {side.at(0.25), side.at(0.75)});
    });
    return cut;
}

} // namespace

Polygon blob(Lots& lots, Point centre, Point radius) {
    Polygon outline;
    for (const Point spoke : spokes_of(lots)) {
        outline.push_back(centre + spoke * radius * lots.between(0.62, 1.08));
    }
    outline = with_corners_cut(outline);
    return radius.x > 6 ? with_corners_cut(outline) : outline;
}

Polygon blob_in(Lots& lots, const Plot& plot, double scale) {
    const Point middle = plot.centre();
    // It does not reach into the corners, or it would show the plot's shape.
    const double longest = 0.68 * std::sqrt(plot.area());
    Polygon outline;
    for (const Point spoke : spokes_of(lots)) {
        const Segment ray{middle, middle + spoke * longest};
        double part = 1;
        for (const Edge& edge : plot.edges) {
            part = std::min(part, crossing(ray, edge.line).value_or(1));
        }
        outline.push_back(ray.at(part * scale * lots.between(0.72, 1.04)));
    }
    return with_corners_cut(with_corners_cut(outline));
}

std::vector<Clearing> clearings_in(Lots& lots, const Plot& plot, std::size_t count, double radius) {
    const Box bounds = bounds_of(plot.corners());
    std::vector<Clearing> found;
    for (std::size_t turn = 0; turn < count; ++turn) {
        const double wanted = radius * lots.between(0.6, 1);
        Clearing best;
        for (int attempt = 0; attempt < 10 && best.radius < wanted; ++attempt) {
            const Point at = bounds.min + bounds.size() * Point{lots.between(0, 1), lots.between(0, 1)};
            double room = std::min(wanted, plot.room_at(at));
            for (const Clearing& other : found) {
                room = std::min(room, distance(at, other.at).units() - other.radius);
            }
            best = room > best.radius ? Clearing{at, room} : best;
        }
        if (best.radius >= std::min(smallest_clearing, wanted)) {
            found.push_back(best);
        }
    }
    return found;
}

} // namespace sandtable::generator
