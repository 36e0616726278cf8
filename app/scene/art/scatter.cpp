#include "app/scene/art/scatter.hpp"

#include <array>

namespace sandtable::art {
namespace {

/// The bounds of a box as seen from `origin`, looking along `direction`.
Box box_in_frame(const Box& box, Point origin, Point direction) {
    std::array corners{box.min, Point(box.max.x, box.min.y), box.max, Point(box.min.x, box.max.y)};
    for (Point& corner : corners) {
        corner = in_frame(direction, corner - origin);
    }
    return bounds_of(corners);
}

std::int64_t whole(double amount) {
    return static_cast<std::int64_t>(std::floor(amount));
}

} // namespace

std::vector<Leg> pieces_of(Canvas& canvas, const Outline& outline, double step, double reach) {
    std::vector<Leg> pieces;
    if (step * canvas.scale() < 1) {
        return pieces;
    }
    for (const Leg& leg : outline.legs()) {
        const Box seen = box_in_frame(canvas.view().grown(reach), leg.from, leg.direction);
        if (leg.length == 0 || !seen.overlaps({{0, 0}, {leg.length, 0}})) {
            continue;
        }
        const double count = std::max(1.0, std::round(leg.length / step));
        const double length = leg.length / count;
        const std::int64_t last = whole(std::min(count - 1, seen.max.x / length));
        for (auto index = whole(std::max(0.0, seen.min.x / length)); index <= last && canvas.afford(60);
             ++index) {
            pieces.push_back({leg.at(static_cast<double>(index) * length), leg.direction, length});
        }
    }
    return pieces;
}

std::vector<Point> scatter(Canvas& canvas, const Outline& area, const Planting& planting) {
    std::vector<Point> places;
    const Box around = canvas.view().grown(planting.reach);
    const Box bounds = area.bounds().grown(std::max(0.0, -planting.inset));
    if (planting.spacing * canvas.scale() < 1 || !around.overlaps(bounds)) {
        return places;
    }
    const Box wanted{glm::max(around.min, bounds.min), glm::min(around.max, bounds.max)};
    const Point origin = area.bounds().centre();
    const Box seen = box_in_frame(wanted, origin, planting.rows);
    const Box cells = Box{seen.min / planting.spacing, seen.max / planting.spacing}.grown(1);
    const auto cost = static_cast<std::int64_t>(area.legs().size()) + 20;
    for (auto row = whole(cells.min.y); row <= whole(cells.max.y); ++row) {
        for (auto column = whole(cells.min.x); column <= whole(cells.max.x) && canvas.afford(cost);
             ++column) {
            const Point cell = Point(column, row) + Luck(column, row).jitter(planting.disorder);
            const Point place =
                origin + (planting.rows * cell.x + right_of(planting.rows) * cell.y) * planting.spacing;
            if (wanted.contains(place) && area.distance_to(place) < -planting.inset) {
                places.push_back(place);
            }
        }
    }
    return places;
}

} // namespace sandtable::art
