#pragma once

#include "app/games/skirmish/screen.hpp"
#include "engine/terrain/routes.hpp"

// Showing a man's moves and poses.

namespace sandtable::skirmish {

/// Stand, Kneel and Prone; or Roll over, for a man who is face down.
void show_poses(ScreenSeat& seat, const Man& man);

/// "out of sight", "seen, but in cover", "1 enemy has a clear shot", in a colour to match.
Label exposure_label(const State& state, const Man& man, Point at);

/// The ground that one move reaches, and the first of these moves with the rest dotted beyond it.
void add_reach(Scene& scene, const State& state, const Man& man);
void add_way(const Staging& stage, const Man& man, std::span<const Route> moves);

} // namespace sandtable::skirmish
