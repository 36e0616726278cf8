#pragma once

#include "rules/skirmish/state.hpp"

// A mission in a player's words.

namespace sandtable::skirmish {

/// "Patrol clash".
std::string_view mission_title(Mission::Kind kind);

/// What that side must do to win. For neutral, what both must.
std::string orders_for(const State& state, Side side);

/// "The mission is Raid, with Red attacking".
std::string mission_announcement(const State& state);

/// How it stands, as far as the state knows: "Turns held, of 3: Red 2, Blue 0".
std::string mission_progress(const State& state);

/// "Red's patrol breaks, and Blue holds the field".
std::string to_text(const Verdict& verdict, const Mission& mission);

} // namespace sandtable::skirmish
