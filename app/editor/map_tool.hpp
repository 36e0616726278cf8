#pragma once

#include "app/tools/tool.hpp"

namespace sandtable {

inline constexpr SDL_Keycode map_tool_key = SDLK_F2;

/// The map editor.
std::unique_ptr<Tool> make_map_tool();

} // namespace sandtable
