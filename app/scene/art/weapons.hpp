#pragma once

#include "app/scene/art/figure_painter.hpp"
#include "app/scene/art/sketch.hpp"

namespace sandtable::art {

/// Draws a weapon pointing up, with its butt at `butt`.
void draw_weapon(Sketch& sketch, Arm arm, Point butt);

/// Where the hands hold a weapon, measured from its butt.
struct Grip {
    Point right{};
    Point left{};
};

Grip grip_of(Arm arm);

} // namespace sandtable::art
