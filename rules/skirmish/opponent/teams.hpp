#pragma once

#include "rules/skirmish/opponent/fight.hpp"

// From a side's view to the computer's picture of a fight.

namespace sandtable::skirmish::opponent {

/// Some of a side's men, who are thought about together.
struct Group {
    std::vector<const Man*> men;
    /// One for each man.
    std::vector<Objective> objectives;
};

/// The side's living men in groups of `team_size`, those who can still act and are nearest the enemy first.
/// None has an objective yet.
std::vector<Group> groups_of(const Situation& situation);

void give_objectives(const Situation& situation, Group& group);

/// The group against the enemies nearest to it. If none is in view, or they have yet to deploy, it supposes
/// some along their zone. The group must outlast the fight.
Fight fight_of(const Situation& situation, const Group& group);

} // namespace sandtable::skirmish::opponent
