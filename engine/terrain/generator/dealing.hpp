#pragma once

#include "engine/terrain/generator/recipes.hpp"

namespace sandtable::generator {

/// One try at a table. Its halves have plots of their own shapes, and are dealt the same run of uses.
Map dealt_table(Lots& lots, const Recipe& recipe, Point size, Density density);

} // namespace sandtable::generator
