#pragma once

#include "rules/battalion/discipline.hpp"

namespace sandtable::battalion {

/// What must be settled before play goes on, from the most pressing.
struct Due {
    enum class Kind { nothing, crossing, test, ambush, roll_off, deployment, free_move };

    Kind kind = Kind::nothing;
    /// For all but a crossing and a roll-off.
    Unit unit;
    /// "B Company, 1st Battalion must test".
    std::string text;
    /// Who settles it; neutral if either can.
    Side side = Side::neutral;
};

/// Only what this view knows enough to settle.
Due due_in(const State& state);

/// From the whole state.
Floor floor_in(const State& state);

} // namespace sandtable::battalion
