#pragma once

#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// Those of a side's units that can have a fire plan: batteries first, then mortars and MGs.
std::vector<const Piece*> firers_of(const State& state, Side side);

/// The height that it wants, at the usual scale.
double timeline_height(const State& state, Side side);

struct TimelineClick {
    PieceId firer;
    const Shoot* shoot = nullptr;
};

/// A side's fire plan, a row to each firer, with `draft` drawn over it. Dragging moves `time`.
std::optional<TimelineClick> show_timeline(const State& state, Side side, const std::optional<Shoot>& draft,
                                           Time& time);

} // namespace sandtable::brigade
