#pragma once

#include "engine/terrain/generator/draft.hpp"

// Uses of a plot that block sight with walls.

namespace sandtable::generator {

/// A house with a walled yard, and a barn if there is room.
std::optional<Fencing> homestead(Draft& draft, const Plot& plot);
/// Small houses along each road, with alleys between them and gardens behind.
std::optional<Fencing> cottages(Draft& draft, const Plot& plot);
std::optional<Fencing> ruined_homestead(Draft& draft, const Plot& plot);
std::optional<Fencing> ruined_cottages(Draft& draft, const Plot& plot);
/// Two corners of a building that has all but gone.
std::optional<Fencing> broken_walls(Draft& draft, const Plot& plot);

} // namespace sandtable::generator
