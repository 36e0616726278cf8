#pragma once

#include "app/games/skirmish/screen.hpp"

// Choosing men, to give orders to or to fire at.

namespace sandtable::skirmish {

/// Selects him. With `adds`, he joins or leaves a group of his own side's.
void pick(ToolContext& context, const Man& man, bool adds);
/// The acting side's living men.
void pick_within(ToolContext& context, const Box& box);

/// The one after `from`, going round; the first if `from` is not among them, and null if there are none.
const Man* next_to_act(const State& state, const Man* from);
/// The same among a man's targets. The best chance comes first, unless that would tell what must be judged by
/// eye.
const Man* next_target(const State& state, const Man& firer, const Man* from);

} // namespace sandtable::skirmish
