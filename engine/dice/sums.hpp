#pragma once

#include "engine/dice/odds.hpp"
#include <algorithm>
#include <span>
#include <vector>

namespace sandtable {

/// The chance of each sum, from `least` upward.
struct Sums {
    int least = 0;
    std::vector<double> chances{1};

    /// With `times` as much as another roll added.
    Sums plus(const Odds<int>& other, int times = 1) const {
        const auto [low, high] = std::minmax({times * other.begin()->first, times * other.rbegin()->first});
        Sums both{least + low, std::vector<double>(chances.size() + high - low)};
        for (const auto& [value, chance] : other) {
            const std::span target = std::span(both.chances).subspan(times * value - low);
            for (std::size_t sum = 0; sum < chances.size(); ++sum) {
                target[sum] += chances[sum] * chance;
            }
        }
        return both;
    }

    Odds<int> odds() const {
        Odds<int> listed;
        for (int sum = least; const double chance : chances) {
            if (chance > 0) {
                listed.emplace_hint(listed.end(), sum, chance);
            }
            ++sum;
        }
        return listed;
    }
};

} // namespace sandtable
