#pragma once

#include "app/ui/game_descriptor.hpp"

namespace sandtable::skirmish {

const GameDescriptor& descriptor();

/// Fills in how it looks, and its tools.
void describe_screen(GameDescriptor& game);
Simulator simulator();

} // namespace sandtable::skirmish
