#pragma once

#include "app/games/skirmish/screen.hpp"

namespace sandtable::skirmish {

/// One side's half of the scoreboard: its AF, how near it is to breaking, and a card for each man. A click on
/// a card selects him.
void show_patrol(ToolContext& context, Side side, const Box& box);

} // namespace sandtable::skirmish
