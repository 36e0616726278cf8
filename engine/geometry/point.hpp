#pragma once

#include "engine/geometry/length.hpp"

#include <glm/ext/vector_double2.hpp>
#include <glm/geometric.hpp>

namespace sandtable {

/// The origin is the table's top left, and y runs down.
using Point = glm::dvec2;

/// Degrees clockwise from up, in [0, 360).
class Angle {
public:
    constexpr Angle() = default;
    explicit Angle(double degrees);

    constexpr double degrees() const { return degrees_; }
    double radians() const;

    Angle operator+(Angle other) const { return Angle(degrees_ + other.degrees_); }
    Angle operator-(Angle other) const { return Angle(degrees_ - other.degrees_); }
    constexpr bool operator==(const Angle&) const = default;

private:
    double degrees_ = 0;
};

inline Length distance(Point a, Point b) {
    return Length(glm::length(b - a));
}

/// Positive when `b` lies clockwise of `a`, as seen on the table.
inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

Point rotated(Point offset, Angle by);
/// The unit step along a facing.
Point heading(Angle facing);
Angle bearing(Point from, Point to);

template <>
struct Codec<Point> {
    static constexpr Input input = Input::point;
    static Value write(Point point);
    static Point read(const Value& value, const About& about);
};

template <>
struct Codec<Angle> {
    static constexpr Input input = Input::number;
    static Value write(Angle angle) { return angle.degrees(); }
    static Angle read(const Value& value, const About& about) { return Angle(read_number(value, about)); }
};

} // namespace sandtable
