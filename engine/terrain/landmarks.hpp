#pragma once

#include "engine/terrain/map.hpp"

// Places in the words that one player would use to another: "the barn door", "the hedge".

namespace sandtable {

/// To its nearest part; nothing from inside an area.
Length distance_from(const Feature& feature, Point at);

/// What stands out most within that reach, if anything does.
std::optional<std::string> landmark_near(const Map& map, Point at, Length reach);

/// Where a step leads: "to the hedge", "toward the barn door", or failing those "toward the top left".
std::string way_in_words(const Map& map, const Segment& step);

} // namespace sandtable
