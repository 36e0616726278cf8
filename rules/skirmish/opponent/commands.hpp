#pragma once

#include "rules/skirmish/opponent/fight.hpp"

namespace sandtable::skirmish::opponent {

/// One of our actions as a command, if the real rules accept it. A grenade is refused too if, by the exact
/// odds, it is likely to hurt anyone but the enemy.
std::optional<Value> command_for(const Fight& fight, const Action& action);

/// No more than would make the hit certain.
int rounds_for(const Fight& fight, const Action& shot);

} // namespace sandtable::skirmish::opponent
