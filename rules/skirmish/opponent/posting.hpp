#pragma once

#include "rules/skirmish/opponent/opponent.hpp"
#include "rules/skirmish/opponent/situation.hpp"

namespace sandtable::skirmish::opponent {

/// Where each man deploys. Random draws lots, greedy gives each man in turn the place that is best for him,
/// and strong goes on moving them while that improves its forecast for the whole patrol.
Decision deployment_for(const Situation& situation, Level level, const std::atomic<bool>& hurry);

} // namespace sandtable::skirmish::opponent
