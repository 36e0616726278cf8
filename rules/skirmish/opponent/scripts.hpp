#pragma once

#include "rules/skirmish/opponent/playout.hpp"

namespace sandtable::skirmish::opponent {

/// The ways to go on that are worth playing out. For each man: fire, fire and duck away, step out and fire,
/// take cover, bound forward, bomb, or work round a flank. For the side: push on, lie in wait, hold some men
/// back to cover the rest, or end the phase.
std::vector<Script> scripts_for(const Fight& fight);

} // namespace sandtable::skirmish::opponent
