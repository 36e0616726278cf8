#include "engine/terrain/generator/trenches.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

/// So many inches along a line, and to the right of it.
Point off_line(const Segment& line, double along, double out) {
    const Point direction = direction_of(line);
    return line.from + direction * along + right_of(direction) * out;
}

} // namespace

void add_fire_trench(Draft& draft, const Segment& line) {
    const double length = length_of(line);
    std::vector<Point> course;
    const auto turn_at = [&](double along, double out) {
        course.push_back(draft.warp(off_line(line, std::min(along, length + 2), out)));
    };
    for (double start = -2; start < length + 1;) {
        const double end = start + draft.lots.between(3, 5);
        const double next = end + draft.lots.between(2.4, 3);
        turn_at(start, 0.65);
        turn_at(end, 0.65);
        if (end < length + 1) {
            turn_at(end + 0.3, -0.65);
            turn_at(next - 0.3, -0.65);
        }
        start = next;
    }
    draft.add(Terrain::trench, std::move(course));
}

void add_wire(Draft& draft, const Segment& line, std::span<const Segment> roads) {
    const double length = length_of(line);
    for (double start = draft.lots.between(0, 2); start < length - 3;) {
        const double end = std::min(length, start + draft.lots.between(5, 11));
        const Segment belt{off_line(line, start, wire_offset + draft.lots.either_way(0.4)),
                           off_line(line, end, wire_offset + draft.lots.either_way(0.4))};
        const bool bars_a_road = std::ranges::any_of(roads, [&](const Segment& road) {
            return crossing({off_line(belt, -2, 0), off_line(belt, end - start + 2, 0)}, road).has_value();
        });
        if (!bars_a_road) {
            draft.lay(Terrain::wire, {belt.from, belt.to});
        }
        start = bars_a_road ? start + 1 : end + draft.lots.between(2.6, 4);
    }
}

void add_communication_trench(Draft& draft, const Segment& line) {
    const int legs = 1 + static_cast<int>(length_of(line) / 2.6);
    std::vector<Point> course{draft.warp(line.from)};
    for (int leg = 1; leg <= legs; ++leg) {
        const double out = draft.lots.between(0.4, 0.9) * (leg % 2 == 0 ? 1 : -1);
        course.push_back(draft.warp(off_line(line, length_of(line) * leg / legs, out)));
    }
    draft.add(Terrain::communication_trench, std::move(course));
}

} // namespace sandtable::generator
