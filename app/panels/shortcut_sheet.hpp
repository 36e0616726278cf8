#pragma once

#include "app/tools/tool.hpp"

namespace sandtable {

/// A dialog of every key and gesture. False once it is closed.
bool show_shortcuts(const Tools& tools);

/// "M".
std::string key_name(SDL_Keycode key);

} // namespace sandtable
