#pragma once

#include "rules/skirmish/marching.hpp"
#include "rules/skirmish/opponent/opponent.hpp"

namespace sandtable::skirmish::opponent {

/// Where each of the side's men deploys, knowing nothing of where the enemy's do.
Decision deployment_for(const State& state, Side side);

/// For a person who wants to get on: his men, sent to where the mission first calls for them.
std::vector<SendTo> advance_for(const State& state, Side side);

} // namespace sandtable::skirmish::opponent
