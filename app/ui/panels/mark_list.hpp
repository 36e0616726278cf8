#pragma once

#include "app/ui/tools/tool_context.hpp"

namespace sandtable {

/// A button to lift the smoke, if there is any.
void show_smoke(ScreenSeat& seat);

/// Any smoke, and what is pinned on the table, each with a button to take it off.
void show_marks(ScreenSeat& seat);

/// The allowance that drags catch at and rulers are compared with.
void show_allowance(ToolContext& context);

void show_unit_choice(ToolContext& context);

} // namespace sandtable
