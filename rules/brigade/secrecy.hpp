#pragma once

#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// The public knows the clock and the clean map. A side also knows its own dispositions as the battle began,
/// where the enemy's wire runs, and the messages that its players have written or been handed: nothing else.
void add_known(State& known, const State& state, Viewer viewer);

/// Of a side's messages, an HQ knows those that it was handed, and of those that it sent, only that it did.
void keep_known_at(State& known, const PieceId& hq);

/// The clock, plans, wire, lines and messages, as fields for the reply to `show`.
Value shown_status(const State& state);

} // namespace sandtable::brigade
