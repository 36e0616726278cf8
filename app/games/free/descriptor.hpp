#pragma once

#include "app/ui/game_descriptor.hpp"

namespace sandtable::free_table {

const GameDescriptor& descriptor();

} // namespace sandtable::free_table
