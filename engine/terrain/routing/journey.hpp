#pragma once

#include "engine/terrain/routes.hpp"

namespace sandtable::routing {

struct Waypoint {
    Point at{};
    /// Whether it is reached over a stile, from the waypoint before.
    bool is_landing = false;
};

/// What a journey is to do. Both its ends have room to stand.
struct Errand {
    Point from{};
    Point to{};
    Pace pace;
    /// How much of the first move has been used already.
    Length spent;
    /// The most that it may cost, each move counting as its full length.
    Length budget;
};

/// A quick way, from the start to the end; empty if none is found.
std::vector<Waypoint> journey_for(const Obstacles& obstacles, const Errand& errand);

} // namespace sandtable::routing
