#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_double3.hpp>

#include <algorithm>
#include <cstdint>

namespace sandtable::art {

/// Red, green and blue, each from 0 to 1.
using Colour = glm::dvec3;

constexpr Colour rgb(std::uint32_t hex) {
    return {((hex >> 16U) & 255U) / 255.0, ((hex >> 8U) & 255U) / 255.0, (hex & 255U) / 255.0};
}

constexpr double saturate(double amount) {
    return std::min(std::max(amount, 0.0), 1.0);
}

/// Eases from 0 where `value` is `from` to 1 where it is `to`, whichever is the greater.
constexpr double ramp(double from, double to, double value) {
    const double part = saturate((value - from) / (to - from));
    return part * part * (3 - 2 * part);
}

inline Colour blend(Colour from, Colour to, double amount) {
    return from + (to - from) * saturate(amount);
}

inline Colour greyed(Colour colour, double amount) {
    return blend(colour, Colour(0.3 * colour.x + 0.59 * colour.y + 0.11 * colour.z), amount);
}

} // namespace sandtable::art
