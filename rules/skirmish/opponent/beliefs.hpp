#pragma once

#include "rules/skirmish/opponent/fight.hpp"

// From a side's view to the computer's pictures of the fight, with the enemies in the fog put where they may
// be.

namespace sandtable::skirmish::opponent {

/// The side's living men in groups of `team_size`, those who can still act and are nearest the enemy first.
std::vector<std::vector<const Man*>> groups_of(const State& state, Side side);

/// The group against the enemies nearest to it. The first picture has each unseen enemy in his likeliest
/// place, and the rest in places drawn by their odds. If nobody is unseen there is only the one.
std::vector<Fight> pictures_of(const Situation& situation, std::span<const Man* const> group, int most);

} // namespace sandtable::skirmish::opponent
