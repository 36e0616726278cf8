#pragma once

#include "engine/geometry/point.hpp"

#include <cstdint>

namespace sandtable::art {

enum class Pattern { swell, clouds, blades, leaves, pebbles };

/// Each is otherwise made when it is first wanted, which holds up the painting.
void prepare_patterns();

/// An endless pattern of light and dark, with a mean of 0 and a deviation of 1. Detail finer than a pixel is
/// averaged away, so nothing sparkles when the table is seen from afar.
class Texture {
public:
    /// The pattern repeats every `period` units.
    Texture(Pattern pattern, double period, double pixels_per_unit);

    double operator()(Point at) const {
        // The bias makes truncation round down; the slant keeps repeats from lining up with the table's edge.
        constexpr double bias = 0x1p36;
        const double u = (at.x * 0.8 + at.y * 0.6) * texels_per_unit_ + bias;
        const double v = (at.y * 0.8 - at.x * 0.6) * texels_per_unit_ + bias;
        const auto column = static_cast<std::int64_t>(u);
        const auto row = static_cast<std::int64_t>(v);
        const auto right = static_cast<float>(u - static_cast<double>(column));
        const auto down = static_cast<float>(v - static_cast<double>(row));
        const auto across = [&](std::int64_t y) {
            const float* line = texels_ + (y & (side_ - 1)) * side_;
            const float first = line[column & (side_ - 1)];
            return first + (line[(column + 1) & (side_ - 1)] - first) * right;
        };
        const float upper = across(row);
        return upper + (across(row + 1) - upper) * down;
    }

private:
    const float* texels_ = nullptr;
    std::int64_t side_ = 1;
    double texels_per_unit_ = 1;
};

} // namespace sandtable::art
