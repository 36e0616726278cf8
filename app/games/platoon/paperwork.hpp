#pragma once

#include "app/games/platoon/screen.hpp"
#include "app/ui/panels/slow_export.hpp"

namespace sandtable::platoon {

// Buttons that export a campaign's papers.

void show_sheet_button(Desk& desk, Side side, float width);
void show_diary_button(Desk& desk, SlowExport& diary);

} // namespace sandtable::platoon
