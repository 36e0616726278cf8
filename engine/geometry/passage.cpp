#include "engine/geometry/passage.hpp"

#include "engine/geometry/screens.hpp"

#include <numbers>

namespace sandtable {
namespace {

/// A corner closer to a line than this is on it but for rounding.
constexpr double graze = 1e-9;

/// The corners, and the points where the outline crosses itself.
std::vector<Point> joints_of(std::span<const Point> outline) {
    std::vector<Segment> sides;
    for_each_segment(outline, true, [&](const Segment& side) { sides.push_back(side); });
    std::vector<Point> joints(outline.begin(), outline.end());
    const Grid grid(sides);
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const Segment& side = sides[index];
        for (const Grid::Id other : grid.near(side)) {
            const bool is_later_stranger = other > index + 1 && other - index + 1 < sides.size();
            if (const auto along = is_later_stranger ? crossing(side, sides[other]) : std::nullopt) {
                joints.push_back(side.at(*along));
            }
        }
    }
    return joints;
}

Point direction_of(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// The point of a side that lies in a direction from the eye.
Point point_towards(const Segment& side, Point eye, double radians) {
    const Point direction = direction_of(radians);
    const double turn = cross(direction, side.to - side.from);
    return turn == 0 ? side.from : side.at(std::clamp(cross(direction, eye - side.from) / turn, 0.0, 1.0));
}

} // namespace

std::optional<Exit> first_exit(std::span<const Point> outline, const Segment& line, Swerve swerve) {
    const double length = distance(line.from, line.to).units();
    if (within(Length(length), Length())) {
        return std::nullopt;
    }
    const Point direction = (line.to - line.from) / length;
    const double divide = swerve == Swerve::left ? -graze : graze;
    const double margin = tolerance.units() / length;

    // Crossings of the endless line go in and out by turns, so those behind the start need only be counted.
    bool starts_inside = false;
    std::array<Exit, 3> nearest{{{.along = 1}, {.along = 1}, {.along = 1}}};
    for_each_segment(outline, true, [&](const Segment& side) {
        const double from = cross(direction, side.from - line.from);
        const double to = cross(direction, side.to - line.from);
        if ((from > divide) == (to > divide)) {
            return;
        }
        const Point meeting = side.at(std::clamp(from / (from - to), 0.0, 1.0));
        Exit crossed{glm::dot(meeting - line.from, direction) / length, side};
        if (crossed.along <= margin) {
            starts_inside = !starts_inside;
            return;
        }
        for (Exit& kept : nearest) {
            if (crossed.along < kept.along) {
                std::swap(crossed, kept);
            }
        }
    });
    const Exit& exit = nearest[starts_inside ? 2 : 1];
    return exit.along < 1 - margin ? std::optional(exit) : std::nullopt;
}

std::vector<Segment> exits_from(Point eye, std::span<const Point> outline) {
    std::vector<double> turns;
    double reach = 0;
    for (const Point joint : joints_of(outline)) {
        turns.push_back(std::atan2(joint.y - eye.y, joint.x - eye.x));
        reach = std::max(reach, distance(eye, joint).units() + 1);
    }
    std::ranges::sort(turns);

    // Between one joint and the next, every ray meets the same sides in the same order.
    std::vector<Segment> exits;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        const double start = turns[index];
        const double end = index + 1 < turns.size() ? turns[index + 1] : turns.front() + 2 * std::numbers::pi;
        const Segment ray{eye, eye + direction_of((start + end) / 2) * reach};
        if (const auto exit = end - start > graze ? first_exit(outline, ray, Swerve::left) : std::nullopt) {
            exits.push_back({point_towards(exit->side, eye, start), point_towards(exit->side, eye, end)});
        }
    }
    return exits;
}

} // namespace sandtable
