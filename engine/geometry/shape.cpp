#include "engine/geometry/shape.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace sandtable {
namespace {

/// Like `for_each_segment`, but a lone point is a side too.
template <class Visit>
void for_each_side(const Polygon& core, Visit visit) {
    if (core.size() == 1) {
        visit(Segment{core.front(), core.front()});
    }
    for_each_segment(core, true, visit);
}

Segment shortest_between(const Polygon& from, const Polygon& to) {
    if (encloses(to, from.front())) {
        return {from.front(), from.front()};
    }
    if (encloses(from, to.front())) {
        return {to.front(), to.front()};
    }
    Segment best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](Point a, Point b) {
        if (const double squared = glm::dot(b - a, b - a); squared < least) {
            least = squared;
            best = {a, b};
        }
    };
    for_each_side(from, [&](const Segment& ours) {
        for_each_side(to, [&](const Segment& theirs) {
            if (const auto along = crossing(ours, theirs)) {
                consider(ours.at(*along), ours.at(*along));
            }
            for (const Point end : {ours.from, ours.to}) {
                consider(end, nearest_on(theirs, end));
            }
            for (const Point end : {theirs.from, theirs.to}) {
                consider(nearest_on(ours, end), end);
            }
        });
    });
    return best;
}

Length read_size(const Value& value) {
    if (value.number() && *value.number() <= 0) {
        throw BadData("a positive size", value);
    }
    return Length(read_number(value, shape_size_limits));
}

} // namespace

std::string to_text(const Shape& shape) {
    if (shape.form == Shape::Form::round) {
        return to_text(shape.width) + " round";
    }
    return fmt::format("{} × {}{}", figures(shape.width.units()), to_text(shape.depth),
                       shape.form == Shape::Form::oval ? " oval" : "");
}

Value Codec<Shape>::write(const Shape& shape) {
    if (shape.form == Shape::Form::round) {
        return Value().set("round", shape.width.units());
    }
    return Value().set(shape.form == Shape::Form::oval ? "oval" : "rect",
                       Value::List{shape.width.units(), shape.depth.units()});
}

Shape Codec<Shape>::read(const Value& value, const About& /*about*/) {
    const Value::Object* members = value.object();
    if (members && members->size() == 1) {
        const auto& [form, size] = members->front();
        if (form == "round") {
            return Shape::round(read_size(size));
        }
        if ((form == "rect" || form == "oval") && size.list() && size.list()->size() == 2) {
            return {form == "oval" ? Shape::Form::oval : Shape::Form::rect, read_size(size.list()->front()),
                    read_size(size.list()->back())};
        }
    }
    throw BadData(R"(must be {"round": diameter}, {"rect": [width, depth]} or {"oval": [width, depth]})");
}

Point Footprint::centre() const {
    Point sum{};
    for (const Point corner : core) {
        sum += corner;
    }
    return sum / static_cast<double>(core.size());
}

Box Footprint::bounds() const {
    return bounds_of(core).grown(radius.units());
}

Footprint footprint_of(const Shape& shape, Point at, Angle facing) {
    if (shape.form == Shape::Form::round) {
        return {{at}, shape.width / 2};
    }
    const Point right = rotated({shape.width.units() / 2, 0}, facing);
    const Point ahead = heading(facing) * shape.depth.units() / 2.0;
    if (shape.form == Shape::Form::oval) {
        constexpr int sides = 64;
        Footprint oval;
        for (int corner = 0; corner < sides; ++corner) {
            const Point way = heading(Angle(360.0 * corner / sides));
            oval.core.push_back(at + right * way.x - ahead * way.y);
        }
        return oval;
    }
    return {{at - right + ahead, at + right + ahead, at + right - ahead, at - right - ahead}, {}};
}

Footprint footprint_of(Point point) {
    return {{point}, {}};
}

Footprint footprint_of(const Segment& line) {
    return {{line.from, line.to}, {}};
}

Gap gap_between(const Footprint& from, const Footprint& to) {
    const Segment cores = shortest_between(from.core, to.core);
    const Length apart = distance(cores.from, cores.to);
    const Length radii = from.radius + to.radius;
    if (within(apart, radii)) {
        const Point meeting = radii.units() > 0 ? cores.at(from.radius.units() / radii.units()) : cores.from;
        return {{}, {meeting, meeting}};
    }
    return {apart - radii,
            {cores.at(from.radius.units() / apart.units()), cores.at(1 - to.radius.units() / apart.units())}};
}

bool touches(const Footprint& a, const Footprint& b) {
    return a.bounds().grown(tolerance.units()).overlaps(b.bounds()) && gap_between(a, b).length == Length();
}

Polygon outline_of(const Footprint& footprint, Length error) {
    const auto& [core, radius] = footprint;
    if (radius == Length()) {
        return core;
    }
    const double step_radians = 2 * std::acos(std::max(0.0, 1 - error.units() / radius.units()));
    const double step = std::clamp(step_radians * 180 / std::numbers::pi, 0.5, 20.0);
    Polygon outline;
    for (std::size_t index = 0; index < core.size(); ++index) {
        const Point corner = core[index];
        const Angle arriving = bearing(core[(index + core.size() - 1) % core.size()], corner);
        const Angle leaving = bearing(corner, core[(index + 1) % core.size()]);
        const bool whole_circle = core.size() == 1;
        const double sweep = whole_circle ? 360 : (leaving - arriving).degrees();
        const int steps = std::max(1, static_cast<int>(std::ceil(sweep / step)));
        for (int done = 0; done < steps + (whole_circle ? 0 : 1); ++done) {
            outline.push_back(corner + heading(arriving + Angle(sweep * done / steps - 90)) * radius.units());
        }
    }
    return outline;
}

} // namespace sandtable
