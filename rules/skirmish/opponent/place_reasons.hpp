#pragma once

#include "rules/skirmish/opponent/fight.hpp"

// What one of ours gains by a change of place or of pose, found by comparing the fight before and after.

namespace sandtable::skirmish::opponent {

std::string reason_to_move(const Fight& before, const Fight& after, int man);
std::string reason_to_lie_low(const Fight& before, const Fight& after, int man);

} // namespace sandtable::skirmish::opponent
