#pragma once

#include "rules/skirmish/state.hpp"

// What each side has seen of the other.

namespace sandtable::skirmish {

/// In fog, keeps where each man was last seen, and tells a side of those who come into view or leave it.
void remember_sightings(State& state, Play& play);

/// Null if the viewer has never seen him in this battle.
const LastSeen* last_seen_by(const Battle& battle, const PieceId& id, Viewer viewer);

/// The living enemies that any of a side's men has a line to, with fog or without.
std::vector<PieceId> enemies_in_sight(const State& state, Side side);

} // namespace sandtable::skirmish
