#pragma once

#include "rules/skirmish/opponent/opponent.hpp"
#include "rules/skirmish/opponent/situation.hpp"

namespace sandtable::skirmish::opponent {

/// Where each of the side's men deploys.
Decision deployment_for(const Situation& situation, Level level, const std::atomic<bool>& hurry);

} // namespace sandtable::skirmish::opponent
