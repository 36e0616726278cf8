#pragma once

#include "app/games/platoon/screen.hpp"
#include "app/ui/panels/slow_export.hpp"

namespace sandtable::platoon {

// Buttons that export a campaign's papers.

void show_sheet_button(ToolContext& context, Side side, float width);
void show_diary_button(ToolContext& context, SlowExport& diary);

} // namespace sandtable::platoon
