#pragma once

#include "engine/terrain/generator/lots.hpp"
#include "engine/terrain/landscape.hpp"

namespace sandtable::generator {

/// One try at a table. A plot has the same use as the one opposite it through the table's middle.
Map drafted_landscape(Lots& lots, Country country, Point size, Density density);

} // namespace sandtable::generator
