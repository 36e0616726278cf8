#pragma once

#include "engine/terrain/routing/footing.hpp"

namespace sandtable::routing {

/// The nearest place with room to stand, or several if they are equally near.
std::vector<Point> footholds_near(const Footing& footing, Point at);

/// Where a walk properly begins: the nearest of the places with room to which he can step straight.
std::vector<Point> ways_out(const Footing& footing, Point from, Length limit);

} // namespace sandtable::routing
