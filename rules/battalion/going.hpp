#pragma once

#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// What the ground does at this scale, where an element can stand in a house and a hedge stops nobody.

Cover cover_at(const State& state, Point at);

/// Where an element looks from: its own place, or in a house, the outside of each wall, which it mans.
std::vector<Point> posts_of(const State& state, const Element& element);

/// The edges that stop a patrol: water, high walls and wire, and for vehicles, whatever obscures.
std::vector<Segment> patrol_limits(const Map& map, bool for_vehicles, const Box& ground);

/// The map with only what cannot be crossed, to find routes on.
Battlefield going_of(const Map& map);

} // namespace sandtable::battalion
