#pragma once

#include "rules/skirmish/opponent/fight.hpp"

#include <atomic>

// How each level places a team in its zone.

namespace sandtable::skirmish::opponent {

/// Where a side's men may deploy.
struct Zone {
    std::function<bool(Point)> has_room;
    /// Those points of the lattice that have room.
    std::vector<Spot> places;
    /// The least distance between two men.
    Length spacing;
};

void line_up_by_lot(Fight& fight, const Zone& zone);

/// Each man in turn takes the place that is best for him, away from those before him.
void line_up_greedily(Fight& fight, const Zone& zone);

/// Starts from that, and keeps each change that plays out better. If the enemy has yet to deploy, in
/// `his_zone`, every line-up must face greedy's answer to it.
void line_up_strongly(Fight& fight, const Zone& zone, const Zone* his_zone, const std::atomic<bool>& hurry);

} // namespace sandtable::skirmish::opponent
