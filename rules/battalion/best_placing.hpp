#pragma once

#include "rules/battalion/artillery.hpp"

namespace sandtable::battalion {

struct Placing {
    Point at{};
    Angle facing;
    double expected_hits = 0;
};

/// Where the mission's templates, stacked, would do the most hits to identified enemies and touch no friend.
/// It tries every half inch and every 15°. None if no such enemy can be reached.
std::optional<Placing> best_placing(const State& state, const Mission& order);

} // namespace sandtable::battalion
