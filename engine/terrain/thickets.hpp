#pragma once

#include "engine/terrain/sight.hpp"

// What hedges, crops and low walls do to a line of sight under `ThicketRules`.

namespace sandtable {

/// How far from his middle a man is still at a hedge or a wall. He sees through what grows within it.
Length arms_length(const SightConditions& conditions);

/// Where the growth along a line has come to one hedge's worth, and where to enough to block.
struct Thicket {
    std::optional<Sighting> conceals;
    std::optional<Sighting> blocks;
};

/// Leaving out an arm's length at each end, so that it blocks the same from both.
Thicket thicket_on(const SightConditions& conditions, const Segment& line);

/// The low wall or sill that would hide a man who lay at the line's start.
std::optional<Sighting> wall_to_lie_behind(const SightConditions& conditions, const Segment& line);

/// The same, if a man does lie there.
std::optional<Sighting> wall_lain_behind(const SightConditions& conditions, const Segment& line);

} // namespace sandtable
