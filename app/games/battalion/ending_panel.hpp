#pragma once

#include "app/ui/tools/tool_context.hpp"

namespace sandtable::battalion {

/// The last turn and the attacker, for the host to choose before the game.
void show_terms(ScreenSeat& seat);

/// The ways to end a battle before its time. It asks twice, as it sits beside buttons that are used often.
void show_early_ending(ScreenSeat& seat, bool& is_open);

void show_result(ToolContext& context);

} // namespace sandtable::battalion
