#pragma once

#include "app/games/skirmish/screen.hpp"

namespace sandtable::skirmish {

struct RosterRow {
    bool clicked = false;
    /// The room to the right of his CE.
    Box rest;
};

/// A man's name and CE, as one line of a roster. Each sergeant starts a squad, which stands a little apart.
RosterRow show_roster_row(const Soldier& soldier, bool chosen);

} // namespace sandtable::skirmish
