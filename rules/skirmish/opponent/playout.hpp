#pragma once

#include "rules/skirmish/opponent/fight.hpp"

namespace sandtable::skirmish::opponent {

/// Plays a fight on with imagined dice, for what a forecast cannot show: who strikes first, who falls before
/// he can throw, and who breaks. Nobody moves, and each AF goes to the best shot or throw. An attack scores
/// its mean and not what it rolls, so that few playouts are needed.
class Playouts {
public:
    explicit Playouts(const Situation& situation);

    /// The summed worth of the playouts with those numbers. Our phase ends with the attacks, which the fight
    /// has taken already. Each number has its own dice, the same for every fight, so that luck cancels when
    /// two are compared.
    double worth(const Fight& fight, std::span<const Action> attacks, int first, int count) const;

private:
    class Playout;

    const Situation& situation_;
    std::uint64_t seed_;
    /// By a man's CE.
    std::array<Worth, full_ce + 1> worths_;
    std::array<Worth, full_ce + 1> pin_out_worths_;
};

} // namespace sandtable::skirmish::opponent
