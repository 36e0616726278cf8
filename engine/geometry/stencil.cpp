#include "engine/geometry/stencil.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

using Form = Stencil::Form;

/// A cone's left and right edges, from its point outward.
std::array<Segment, 2> edges_of(const LaidStencil& cone) {
    const auto edge = [&](double degrees) {
        return Segment{cone.at,
                       cone.at + heading(cone.facing + Angle(degrees)) * cone.stencil.length.units()};
    };
    return {edge(-cone.stencil.degrees / 2), edge(cone.stencil.degrees / 2)};
}

/// How far a point is to the right of a line; negative to its left.
Length right_of(const Segment& line, Point point) {
    return Length(cross(glm::normalize(line.to - line.from), point - line.from));
}

/// How far a point is inside the edge; negative outside.
Length depth_of(Point point, const LaidStencil& laid) {
    if (laid.stencil.form == Form::round) {
        return laid.stencil.length / 2 - distance(laid.at, point);
    }
    if (laid.stencil.form == Form::cone) {
        const auto [left, right] = edges_of(laid);
        return std::min({laid.stencil.length - distance(laid.at, point), right_of(left, point),
                         right_of(right, point) * -1});
    }
    Length depth = laid.stencil.length;
    for_each_segment(footprint_of(laid).core, true,
                     [&](const Segment& side) { depth = std::min(depth, right_of(side, point)); });
    return depth;
}

/// A convex base that meets neither straight edge can meet the cone only with its point nearest the cone's
/// own.
bool touches_cone(const Footprint& base, const LaidStencil& cone) {
    const auto edges = edges_of(cone);
    return std::ranges::any_of(edges,
                               [&](const Segment& edge) { return touches(base, footprint_of(edge)); }) ||
           within(Length(), depth_of(gap_between(footprint_of(cone.at), base).span.to, cone));
}

} // namespace

bool Stencil::operator==(const Stencil& other) const {
    return encode(*this) == encode(other);
}

Value Codec<Stencil>::write(const Stencil& stencil) {
    const auto& [form, length, width, degrees] = stencil;
    switch (form) {
    case Form::round: return encode(Shape::round(length));
    case Form::rect: return encode(Shape::rect(width, length));
    case Form::cone: return Value().set("cone", Value::List{length.units(), degrees});
    default: return Value().set("line", Value::List{length.units(), width.units()});
    }
}

Stencil Codec<Stencil>::read(const Value& value, const About& about) {
    expect_only(value, enum_names<Form>);
    if (value.object()->size() != 1) {
        throw BadData("must have exactly one of round, rect, cone and line");
    }
    const auto& [key, size] = value.object()->front();
    if (key == "round" || key == "rect") {
        const Shape shape = Codec<Shape>::read(value, about);
        return {
            .form = key == "round" ? Form::round : Form::rect, .length = shape.depth, .width = shape.width};
    }
    const Point pair = Codec<Point>::read(size, shape_size_limits);
    if (key == "line") {
        return {.form = Form::line, .length = Length(pair.x), .width = Length(pair.y)};
    }
    return {
        .form = Form::cone, .length = Length(pair.x), .degrees = read_number(pair.y, {.min = 1, .max = 180})};
}

Coverage coverage_of(const Footprint& base, const LaidStencil& laid) {
    if (!(laid.stencil.form == Form::cone ? touches_cone(base, laid) : touches(base, footprint_of(laid)))) {
        return Coverage::none;
    }
    const auto is_inside = [&](Point corner) { return within(base.radius, depth_of(corner, laid)); };
    return std::ranges::all_of(base.core, is_inside) ? Coverage::wholly : Coverage::partly;
}

Footprint footprint_of(const LaidStencil& laid) {
    const auto& [form, length, width, degrees] = laid.stencil;
    if (form != Form::cone) {
        const Point centre =
            form == Form::line ? laid.at + heading(laid.facing) * length.units() / 2.0 : laid.at;
        return footprint_of(form == Form::round ? Shape::round(length) : Shape::rect(width, length), centre,
                            laid.facing);
    }
    const int steps = static_cast<int>(std::ceil(degrees / 2));
    Polygon outline{laid.at};
    for (int step = 0; step <= steps; ++step) {
        outline.push_back(laid.at + heading(laid.facing + Angle(degrees * step / steps - degrees / 2)) *
                                        length.units());
    }
    return {outline, {}};
}

} // namespace sandtable
