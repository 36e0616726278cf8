#pragma once

#include "engine/terrain/generator/draft.hpp"

// Uses of a plot that block sight with walls.

namespace sandtable::generator {

/// A house with a walled yard, and a barn if there is room.
void homestead(Draft& draft, const Plot& plot);
/// Small houses with alleys between them.
void cottages(Draft& draft, const Plot& plot);
void ruined_homestead(Draft& draft, const Plot& plot);
void ruined_cottages(Draft& draft, const Plot& plot);
/// Two corners of a building that has all but gone.
void broken_walls(Draft& draft, const Plot& plot);

} // namespace sandtable::generator
