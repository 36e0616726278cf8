#pragma once

#include "app/scene/art/canvas.hpp"
#include "app/scene/art/outline.hpp"

namespace sandtable::art {

/// A box with rounded corners and bevelled edges: a stone, a plank, a sandbag.
struct Block {
    Point centre{};
    Point direction{1, 0};
    /// Half its length and half its breadth.
    Point half{};
    double rounding = 0.015;
};

/// The block that lies along a leg.
Block block_on(const Leg& leg, double half_width, double rounding = 0.015);

void paint_block(Canvas& canvas, const Block& block, Colour colour);
/// A pole, rail or strand of wire. Meant for short legs.
void paint_rod(Canvas& canvas, const Leg& leg, double radius, Colour colour);
/// A faceted stone and its shadow. Its shape follows from where it lies.
void paint_boulder(Canvas& canvas, Point centre, double radius, Colour colour);

/// The shadow of a wall that stands along the leg.
void cast_wall_shadow(Canvas& canvas, const Leg& leg, double half_width, double height);
/// The shadow of a rod, given where the shadows of its two ends fall.
void cast_rod_shadow(Canvas& canvas, Point foot, Point head, double radius);

} // namespace sandtable::art
