#pragma once

#include "rules/skirmish/opponent/match.hpp"

// What `simulate` says of how the games were played.

namespace sandtable::skirmish {

/// Shares run from 0 to 1. A figure that has nothing to be worked out from is left out.
Value figures_of(std::span<const GameResult> results, bool are_campaigns);

/// The same, a line for each.
std::string figures_text(const Value& figures);

} // namespace sandtable::skirmish
