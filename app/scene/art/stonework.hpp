#pragma once

#include "app/scene/art/canvas.hpp"
#include "app/scene/art/outline.hpp"

namespace sandtable::art {

/// The body of a wall with a dark edge, to lay stones on. It is all that shows from afar.
void paint_footing(Canvas& canvas, const Outline& line, double half_width, Colour colour);

/// A mortared wall, with dressed coping and a pier at each corner.
void paint_coped_wall(Canvas& canvas, const Outline& line, double half_width, Colour colour);

/// Rounded field stones, heaped two abreast.
void paint_dry_wall(Canvas& canvas, const Outline& line, double half_width, Colour colour);

} // namespace sandtable::art
