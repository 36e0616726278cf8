#pragma once

#include "rules/skirmish/opponent/playout.hpp"

// A choice in words. The enemy reads the reason, so it tells nothing of the side's other men or of what a man
// carries; and neither gives a range or a chance while players are judging them by eye.

namespace sandtable::skirmish::opponent {

/// "Baker fires 3 rounds at Dorn".
std::string advice_for(const Fight& fight, const Action& action);

/// "he is hidden from Dorn by the wall".
std::string reason_for(const Fight& fight, const Script& script);

} // namespace sandtable::skirmish::opponent
