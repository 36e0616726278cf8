#pragma once

#include "engine/geometry/polygon.hpp"

namespace sandtable {

/// The form and size of a base or a template, about its centre, facing up.
struct Shape {
    enum class Form { round, rect, oval };

    Form form = Form::round;
    Length width = inches(1);
    Length depth = inches(1);

    static constexpr Shape round(Length diameter) { return {Form::round, diameter, diameter}; }
    static constexpr Shape rect(Length width, Length depth) { return {Form::rect, width, depth}; }
    static constexpr Shape oval(Length width, Length depth) { return {Form::oval, width, depth}; }

    bool operator==(const Shape&) const = default;
};

inline constexpr About shape_size_limits{.min = 0.001, .max = 10'000};

/// `4" round`, `4 × 2"`.
std::string to_text(const Shape& shape);

/// `{"round": diameter}`, `{"rect": [width, depth]}` or `{"oval": [width, depth]}`.
template <>
struct Codec<Shape> {
    static constexpr Input input = Input::shape;
    static Value write(const Shape& shape);
    static Shape read(const Value& value, const About& about);
};

/// The ground that something covers: all within `radius` of a convex core, which may be one point or two.
/// Circles, rectangles, lines and points are all exact in this form, and one routine measures any pair.
/// An oval has 64 sides, which are within 0.06% of its length of the true ellipse.
struct Footprint {
    Polygon core;
    Length radius;

    Point centre() const;
    Box bounds() const;
    Footprint grown(Length margin) const { return {core, radius + margin}; }
    bool operator==(const Footprint&) const = default;
};

Footprint footprint_of(const Shape& shape, Point at, Angle facing);
Footprint footprint_of(Point point);
Footprint footprint_of(const Segment& line);

/// The shortest way from one edge to the other. It has no length if they touch or overlap.
struct Gap {
    Length length;
    Segment span;
};

Gap gap_between(const Footprint& from, const Footprint& to);

bool touches(const Footprint& a, const Footprint& b);

/// The edge as a clockwise polygon for drawing, its curves true to within `error`.
Polygon outline_of(const Footprint& footprint, Length error = Length(0.004));

/// A shape laid on the table.
struct Area {
    Shape shape;
    Point at{};
    Angle facing;

    Footprint footprint() const { return footprint_of(shape, at, facing); }

    static void fields(auto field) {
        field("shape", &Area::shape, {.required = true});
        field("at", &Area::at, {.required = true});
        field("facing", &Area::facing);
    }
    bool operator==(const Area&) const = default;
};

} // namespace sandtable
