#pragma once

#include "engine/terrain/generator/draft.hpp"

namespace sandtable::generator {

/// From a fire trench to its wire.
inline constexpr double wire_offset = 2.6;

/// Fire bays and traverses along a line of the plan, with the enemy on its right.
void add_fire_trench(Draft& draft, const Segment& line);
/// Belts before that trench, with lanes between them and wherever one of the roads passes.
void add_wire(Draft& draft, const Segment& line, std::span<const Segment> roads);
/// It zigzags, so that it cannot be swept from one end.
void add_communication_trench(Draft& draft, const Segment& line);

} // namespace sandtable::generator
