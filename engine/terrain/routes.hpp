#pragma once

#include "engine/geometry/region.hpp"
#include "engine/terrain/obstacles.hpp"

// Where a man on foot can go. Walls, the sides of buildings and ruins, windows, shut doors, open water and
// the table's edge stop him. Hedges, low walls, fences and wire he can climb.

namespace sandtable {

/// How near his centre comes to anything in his way. It lets him through a door that is narrower than his
/// base. One who has been put nearer than this can still walk away.
inline constexpr Length elbow_room = inches(0.35);

struct Route {
    /// From the start to the end, with each corner between.
    std::vector<Point> points;
    Length length;
    /// What it goes over. A climb is one straight step.
    std::optional<Terrain> climbs;

    bool operator==(const Route&) const = default;
};

/// What leaves a man no room to stand there, if anything does. It says nothing of being off the table.
std::optional<Terrain> obstruction_at(const Obstacles& obstacles, Point at);

/// The shortest way on the table that climbs nothing, if there is one within `limit`.
std::optional<Route> route_between(const Obstacles& obstacles, Point from, Point to, Length limit);

/// Whether he can walk there with no turn and no climb.
bool is_straight_walk(const Obstacles& obstacles, Point from, Point to);

/// A straight step over one thing that can be climbed, starting and ending within `reach` of where it is
/// crossed.
std::optional<Route> climb_between(const Obstacles& obstacles, Point from, Point to, Length reach);

/// For drawing: the ground that `route_between` reaches.
Region ground_within(const Obstacles& obstacles, Point from, Length limit);

/// What one move can do.
struct Pace {
    Length move;
    /// The `reach` of a climb, which takes a whole move; none for a man who cannot climb.
    std::optional<Length> climb;
};

/// A quick way there, cut into whole moves. `route_between` or `climb_between` allows each. If nobody can
/// stand at `to`, it ends at the nearest place where one can; it is empty if there is no way.
std::vector<Route> moves_between(const Obstacles& obstacles, Point from, Point to, Pace pace);

} // namespace sandtable
