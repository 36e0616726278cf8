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

/// The best throw that he could make from there, among those that cannot hurt anyone but the enemy however
/// they scatter.
std::optional<Aim> best_aim(const Situation& situation, const Man& thrower, Point from);

} // namespace sandtable::skirmish::opponent
