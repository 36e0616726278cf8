#pragma once

#include "app/scene/art/sketch.hpp"

namespace sandtable::art {

// Each is drawn facing up, about the sketch's origin.

/// These fit a base of 1 × 2.
void draw_tank(Sketch& sketch, Colour paint);
void draw_carrier(Sketch& sketch, Colour paint);
void draw_lorry(Sketch& sketch, Colour paint);
void draw_horseman(Sketch& sketch, Colour livery, Colour coat);
/// These fit one of 2 × 2.
void draw_gun(Sketch& sketch, Colour paint);
void draw_spearman(Sketch& sketch, Colour livery, bool is_in_front);
/// It is 2 long, and twice `beam` across.
void draw_ship(Sketch& sketch, Colour livery, double beam);

} // namespace sandtable::art
