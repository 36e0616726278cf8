#pragma once

#include <algorithm>
#include <cmath>

namespace sandtable {

/// Where a chance that was found by trial may truly lie.
struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's, at 95%. Unlike the usual one it holds near 0 and 1, and for few tries.
inline Interval interval_of(int successes, int tries) {
    if (tries == 0) {
        return {};
    }
    constexpr double z = 1.959964;
    const double p = static_cast<double>(successes) / tries;
    const double pull = z * z / tries;
    const double middle = (p + pull / 2) / (1 + pull);
    const double half = std::sqrt(pull * (p * (1 - p) + pull / 4)) / (1 + pull);
    return {std::max(0.0, middle - half), std::min(1.0, middle + half)};
}

} // namespace sandtable
