#pragma once

#include "engine/terrain/generator/lots.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable::generator {

/// Adds screens one by one, each where it hides most: until the top and the bottom of a table are out of each
/// other's sight, and then a few to break up the longest lines between them.
void add_screens(Lots& lots, Map& map);

} // namespace sandtable::generator
