#pragma once

#include "app/ui/game_descriptor.hpp"

namespace sandtable {

/// As large as it will go, in the current ImGui window. One with no footing is a clock, and the others are
/// slips.
void draw_placard(const Box& box, const Placard& placard);

} // namespace sandtable
