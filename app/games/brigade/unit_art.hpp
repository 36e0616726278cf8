#pragma once

#include "app/scene/scene.hpp"
#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// Objectives, works, HQs and units. Red's counters are pointed and Blue's are square, so that the sides can
/// be told apart without colour.
void add_forces(Scene& scene, const State& state, double opacity);

/// A ring round a piece, which shows at any zoom.
void add_highlight(Layer& layer, const Piece& piece, Colour colour);

/// "pinned", "in a dugout", "spent"; empty if there is nothing to say.
std::string condition_of(const Unit& unit);

} // namespace sandtable::brigade
