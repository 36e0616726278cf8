#pragma once

#include "app/ui/game_descriptor.hpp"
#include "app/ui/widgets/frame.hpp"

namespace sandtable {

/// In the middle of the box, at the largest size that fits, up to `largest`.
void write_large(const Box& box, const std::string& words, double largest, Colour colour,
                 ImFont* font = ui::frame().fonts.title);

/// As large as it will go, in the current ImGui window. One with no footing is a clock, and the others are
/// slips.
void draw_placard(const Box& box, const Placard& placard);

} // namespace sandtable
