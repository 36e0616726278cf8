#pragma once

#include "app/ui/game_descriptor.hpp"

namespace sandtable {

/// A dialog of every key and gesture. False once it is closed.
bool show_shortcuts(const Tools& tools, std::span<const Shortcut> own_keys);

/// "M".
std::string key_name(SDL_Keycode key);

} // namespace sandtable
