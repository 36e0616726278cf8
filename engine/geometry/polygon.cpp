#include "engine/geometry/polygon.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sandtable {

Box bounds_of(std::span<const Point> points) {
    if (points.empty()) {
        return {};
    }
    Box box{points.front(), points.front()};
    for (const Point point : points) {
        box = {glm::min(box.min, point), glm::max(box.max, point)};
    }
    return box;
}

Box box_between(Point a, Point b) {
    return {glm::min(a, b), glm::max(a, b)};
}

Point nearest_on(const Segment& segment, Point point) {
    const Point along = segment.to - segment.from;
    const double squared = glm::dot(along, along);
    if (squared == 0) {
        return segment.from;
    }
    return segment.at(std::clamp(glm::dot(point - segment.from, along) / squared, 0.0, 1.0));
}

std::optional<double> crossing(const Segment& line, const Segment& other) {
    const Point along = line.to - line.from;
    const Point across = other.to - other.from;
    const double turn = cross(along, across);
    // Rounding leaves segments on one line very nearly, but not quite, parallel.
    constexpr double slack = 1e-10;
    if (turn * turn <= slack * slack * glm::dot(along, along) * glm::dot(across, across)) {
        return std::nullopt;
    }
    const double on_line = cross(other.from - line.from, across) / turn;
    const double on_other = cross(other.from - line.from, along) / turn;
    if (std::min(on_line, on_other) < -slack || std::max(on_line, on_other) > 1 + slack) {
        return std::nullopt;
    }
    return std::clamp(on_line, 0.0, 1.0);
}

bool encloses(std::span<const Point> polygon, Point point) {
    bool inside = false;
    if (polygon.size() < 3) {
        return inside;
    }
    for_each_segment(polygon, true, [&](const Segment& side) {
        if ((side.from.y > point.y) != (side.to.y > point.y) &&
            point.x < side.at((point.y - side.from.y) / (side.to.y - side.from.y)).x) {
            inside = !inside;
        }
    });
    return inside;
}

} // namespace sandtable
