#pragma once

#include "app/games/brigade/forecasts.hpp"
#include "app/ui/tools/tool_context.hpp"

namespace sandtable::brigade {

/// A unit's strength, what it is doing, and whom it reports to.
void show_unit(ScreenSeat& seat, const Unit& unit);

/// The zones that make up a total.
void show_incoming(const State& state, const Incoming& incoming);

/// The fire on it in the coming slice, and its odds.
void show_prospects(const State& state, const Assessment& assessment);

} // namespace sandtable::brigade
