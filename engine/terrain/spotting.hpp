#pragma once

#include "engine/terrain/sight.hpp"

namespace sandtable {

/// For each target, whether `sight_between` leaves it unblocked from any of the eyes. The answer is that of
/// trying every pair, but whole groups that something stands between are passed over at once.
std::vector<bool> spotted(const SightConditions& conditions, std::span<const Point> eyes,
                          std::span<const Point> targets);

} // namespace sandtable
