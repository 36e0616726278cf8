#pragma once

#include "engine/terrain/generator/lots.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable::generator {

/// Raises low hills, one by one where each hides most, until the top and the bottom of a table are out of
/// each other's sight. A hill can lie under a road or a field, where nothing else could be put.
void screen_ends(Lots& lots, Map& map);

} // namespace sandtable::generator
