#pragma once

#include "app/games/game_screen.hpp"

namespace sandtable::battalion {

GameScreen screen();

std::unique_ptr<Tool> make_artillery_tool();

} // namespace sandtable::battalion
