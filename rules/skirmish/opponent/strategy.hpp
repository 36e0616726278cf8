#pragma once

#include "rules/skirmish/opponent/opponent.hpp"

// The choices that look beyond one battle: whom to send, what to give them, and when to leave.

namespace sandtable::skirmish::opponent {

/// The fittest men with a share of the stores, or to concede if the platoon cannot fight on.
Decision muster_for(const State& state, Side side, Level level);

/// What a side is to do once it has spent its AF. None if it is to fight on.
std::optional<Decision> retreat_for(const State& state, Side side);

} // namespace sandtable::skirmish::opponent
