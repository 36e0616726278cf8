#pragma once

#include "rules/battalion/discipline.hpp"
#include "rules/table/view.hpp"

namespace sandtable::battalion {

struct Due {
    using Kind = DueKind;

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
Floor floor_in(const View& view);

} // namespace sandtable::battalion
