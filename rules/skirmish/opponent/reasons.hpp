#pragma once

#include "rules/skirmish/opponent/actions.hpp"

// A choice in words. The enemy reads the reason, so it tells nothing of the side's other men or of what a man
// carries; and neither gives a range or a chance while players are judging them by eye.

namespace sandtable::skirmish::opponent {

/// "Baker fires 3 rounds at Dorn".
std::string advice_for(const Fight& fight, const Action& action);

/// "the hedge makes him 30% harder for Dorn to hit".
std::string reason_for(const Fight& fight, const Choice& choice);

} // namespace sandtable::skirmish::opponent
