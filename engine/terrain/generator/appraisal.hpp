#pragma once

#include "engine/terrain/map.hpp"

namespace sandtable::generator {

/// How far a table favours its top or its bottom edge; 0 if it is fair enough. It compares the shelter in
/// each half, the shelter where each side deploys, and the clear shots that each has at the other from there.
double unfairness_of(const Map& map);

/// How far a table falls short of a good fight between two patrols; 0 if it does not. A good one is fair, and
/// has no sight from end to end, covered approaches, shots to be had in the middle, and a house near it for
/// each.
double shortfall_of(const Map& map);

/// Some thousands of lines are tried between where the two patrols deploy. These are those that nothing
/// blocks.
std::vector<Segment> lines_between_ends(const Map& map);

/// The same for lines of 18" or more over the ground between.
std::vector<Segment> long_lines_on(const Map& map);

/// The difference between the shares of its top and bottom halves that give a man shelter.
double unevenness_of(const Map& map);

} // namespace sandtable::generator
