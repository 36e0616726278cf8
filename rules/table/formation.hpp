#pragma once

#include "rules/table/editing.hpp"

// Ways of moving a group, each as the moves that make it. A group faces the way its first piece does.

namespace sandtable {

using Group = std::span<const Piece* const>;

Point centre_of(Group group);

/// The front edge of the rectangle round the group, from its left corner to its right.
Segment front_of(Group group);

/// As much of the offset as leaves every centre on the table. One that is already off it goes no farther.
Point kept_on_table(Point offset, std::span<const Point> centres, const Map& map);

std::vector<Move> shifted(Group group, Point offset);
std::vector<Move> turned(Group group, Point pivot, Angle by);
/// Each piece goes along its own facing; a negative length retires it.
std::vector<Move> advanced(Group group, Length length);
/// Abreast in their present order from left to right, with their fronts on the group's front.
std::vector<Move> lined_up(Group group, Length interval);

struct Wheel {
    Point pivot{};
    /// Clockwise, from −180 to 180.
    double degrees = 0;
    /// How far the outer front corner travels.
    Length march;
};

/// The wheel about `pivot` that swings the other front corner towards a point, stopping at any allowance.
Wheel wheel_towards(Point pivot, Point outer_corner, Point towards, std::optional<Length> allowance,
                    Length slack);

/// A drag catches at the allowance, and lets go once it is pulled `slack` beyond.
Length caught(Length dragged, std::optional<Length> allowance, Length slack);

Value as_one_step(const std::vector<Move>& moves);
/// The other way round. Empty if the command does anything but move.
std::vector<Move> moves_in(const Value& command);

} // namespace sandtable
