#pragma once

#include "engine/dice/dice.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable {

/// A small table full of cover, 36 × 36 or 48 × 36, for two patrols that come on from the top and bottom
/// edges. It depends on the seed alone, on every platform.
Map generated_table(Seed seed);

} // namespace sandtable
