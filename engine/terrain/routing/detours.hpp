#pragma once

#include "engine/terrain/routing/corners.hpp"

// Shortest walks, found among the nearby corners alone. They start and end where there is room to stand.

namespace sandtable::routing {

struct Arrival {
    Point at{};
    Length walked;
};

/// The start, and each corner that can be reached within the limit.
std::vector<Arrival> arrivals_within(const Obstacles& obstacles, Point from, Length limit);

std::optional<Route> shortest_walk(const Obstacles& obstacles, Point from, Point to, Length limit);

} // namespace sandtable::routing
