#pragma once

#include "rules/skirmish/opponent/situation.hpp"

// Where to throw a grenade. The computer always throws by dice.

namespace sandtable::skirmish::opponent {

struct Misjudgement {
    /// d10 − d10.
    int error = 0;
    double chance = 0;
};

/// From the shortest throw to the longest.
std::span<const Misjudgement> scatter_odds();

struct Aim {
    Point at{};
    /// The mean, over every way that it can scatter.
    double worth = 0;
};

/// The throws that are worth making from there, and that cannot hurt anyone but the enemy however they
/// scatter.
std::vector<Aim> safe_aims(const Situation& situation, const Man& thrower, Point from);

} // namespace sandtable::skirmish::opponent
