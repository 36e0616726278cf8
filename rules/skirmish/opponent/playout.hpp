#pragma once

#include "rules/skirmish/opponent/tactics.hpp"

namespace sandtable::skirmish::opponent {

/// A way for our side to go on, from this action to the end of a playout.
struct Script {
    /// None to end the phase.
    std::optional<Action> first;
    /// The same man's next.
    std::optional<Action> then;
    /// Where that man goes afterwards, in place of his errand.
    Errand detour;
    /// Those who hold their places, and only cover the rest, until the turn is over.
    Men holding;
    Temper temper;
};

/// Plays a fight on for a few turns with imagined dice, both sides moving and firing as a `Tactician` would,
/// and gives what it came to for us. An attack scores its mean and not what it rolls, so that few playouts
/// are needed. The same luck gives two scripts the same dice, so that it cancels when they are compared.
float played_out(const Fight& fight, const Script& script, Luck luck, bool swaps_initiative);

} // namespace sandtable::skirmish::opponent
