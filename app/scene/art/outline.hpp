#pragma once

#include "engine/geometry/polygon.hpp"

#include <algorithm>

namespace sandtable::art {

/// A quarter turn clockwise.
inline Point right_of(Point direction) {
    return {-direction.y, direction.x};
}

/// An offset as its parts along a unit direction and to the right of it.
inline Point in_frame(Point direction, Point offset) {
    return {glm::dot(direction, offset), cross(direction, offset)};
}

struct Leg {
    Point from{};
    Point direction{1, 0};
    double length = 0;

    Point at(double along) const { return from + direction * along; }
    Point end() const { return at(length); }
    Point middle() const { return at(length / 2); }
    /// From the nearest point of the leg to `point`.
    Point offset_to(Point point) const {
        return point - at(std::min(std::max(glm::dot(point - from, direction), 0.0), length));
    }
};

Leg leg_between(Point from, Point to);

/// A line or the edge of an area, with at least one leg. The legs of an area run clockwise, so that the
/// inside is on their right.
class Outline {
public:
    Outline(std::span<const Point> points, bool closed);

    const std::vector<Leg>& legs() const { return legs_; }
    const Box& bounds() const { return bounds_; }
    bool closed() const { return closed_; }
    const Leg& longest_leg() const;

    /// How far the point is from the outline; negative inside an area.
    double distance_to(Point point) const;

    /// With each corner replaced by a curve that begins at most `cut` before it.
    Outline rounded(double cut) const;

private:
    Polygon points_;
    std::vector<Leg> legs_;
    Box bounds_;
    bool closed_;
};

} // namespace sandtable::art
