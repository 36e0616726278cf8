#pragma once

#include "rules/skirmish/opponent/fight.hpp"

namespace sandtable::skirmish::opponent {

/// What the fight is worth to us if the phase ends now: the harm that we can expect to do in the turns to
/// come, less the harm that we can expect to take. Each side is taken to stay where it is and to spend its AF
/// on its best shots and throws, so a shot that it has no AF for counts for nothing.
double forecast(const Fight& fight);

} // namespace sandtable::skirmish::opponent
