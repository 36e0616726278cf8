#pragma once

#include "engine/terrain/map.hpp"

namespace sandtable::generator {

/// How far a table falls short of a good fight between its top and bottom edges; 0 if it does not. A good
/// one has few clear lines from edge to edge, shots to be had after two moves, and plenty of shelter, shared
/// evenly.
double shortfall_of(const Map& map);

/// The difference between the shares of its top and bottom halves that give a man shelter.
double unevenness_of(const Map& map);

} // namespace sandtable::generator
