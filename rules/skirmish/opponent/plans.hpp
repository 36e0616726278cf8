#pragma once

#include "rules/skirmish/opponent/actions.hpp"

#include <atomic>

namespace sandtable::skirmish::opponent {

/// What one man does in the phase.
struct Course : Choice {
    /// By the forecast, if nobody else does anything.
    double gain = 0;

    int cost() const { return then ? 2 : 1; }
};

/// A course for each of some men, within the AF of the phase.
struct Plan {
    /// As the plan leaves it.
    Fight fight;
    /// In the order in which they would be taken.
    std::vector<Course> courses;
    /// The harm that its attacks do, less the effort of all its actions.
    double done = 0;
    /// That, and the forecast.
    double worth = 0;
};

/// The plans with the best forecasts, best first, or nothing if `hurry` is set. One may be to do nothing.
std::vector<Plan> best_plans(const Fight& fight, std::size_t most, const std::atomic<bool>& hurry);

} // namespace sandtable::skirmish::opponent
