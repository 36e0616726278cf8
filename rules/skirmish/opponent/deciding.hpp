#pragma once

#include "rules/skirmish/opponent/opponent.hpp"
#include "rules/skirmish/opponent/weights.hpp"

namespace sandtable::skirmish::opponent {

/// Free play as a phase of a battle, in which the side has an AF for each living man, and each has taken
/// as many actions as he is listed.
State as_a_phase(State known, Side side, std::span<const PieceId> acted);

/// `decide`, for the state in a side's view and with any weights.
Decision decide(State known, Side side, Level level, const Weights& weights,
                const std::atomic<bool>& hurry = false);

} // namespace sandtable::skirmish::opponent
