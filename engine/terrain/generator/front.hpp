#pragma once

#include "engine/terrain/generator/lots.hpp"
#include "engine/terrain/landscape.hpp"

namespace sandtable::generator {

/// Two trench systems in metres, blue's above red's, with the country behind them.
Map drafted_front(Lots& lots, Point size, Density density);

} // namespace sandtable::generator
