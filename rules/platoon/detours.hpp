#pragma once

#include "engine/geometry/shape.hpp"
#include "engine/terrain/routes.hpp"

namespace sandtable::platoon {

/// Ways round the enemy and round impassable ground: high walls, buildings but for their doors, and open
/// water.
class Detours {
public:
    Detours(const Map& map, std::vector<Footprint> threatened);

    /// Whether no such ground lies across the line.
    bool is_passable(const Segment& line) const;
    /// The shortest, if there is one within the limit.
    std::optional<Route> between(Point from, Point to, Length limit) const;

private:
    std::vector<Footprint> threatened_;
    Battlefield ground_;
    Battlefield with_enemy_;
};

} // namespace sandtable::platoon
