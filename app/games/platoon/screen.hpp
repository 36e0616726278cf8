#pragma once

#include "app/games/game_screen.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

GameScreen screen();

std::unique_ptr<Tool> make_withdrawal_tool();

Preset jump_off_preset();
Colour colour_of(Fate fate);

} // namespace sandtable::platoon
