#pragma once

#include "app/ui/game_descriptor.hpp"

namespace sandtable::battalion {

const GameDescriptor& descriptor();

/// Fills in how it looks, and its tools.
void describe_screen(GameDescriptor& game);

} // namespace sandtable::battalion
