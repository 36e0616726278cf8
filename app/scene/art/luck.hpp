#pragma once

#include "engine/geometry/point.hpp"

#include <cmath>
#include <cstdint>
#include <numbers>

namespace sandtable::art {

inline constexpr double full_turn = 2 * std::numbers::pi;

inline Point unit_at(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// Random numbers that follow from a place, so that every tile and zoom grows the same thing there.
class Luck {
public:
    Luck(std::int64_t first, std::int64_t second)
        : state_(static_cast<std::uint64_t>(first) * 0xd1b54a32d192ed03ULL +
                 static_cast<std::uint64_t>(second) * 0x8cb92ba72f3d8dd7ULL) {}
    explicit Luck(Point place) : Luck(std::llround(place.x * 1024), std::llround(place.y * 1024)) {}

    /// From 0 up to 1, by SplitMix64.
    double next() {
        state_ += 0x9e3779b97f4a7c15ULL;
        std::uint64_t bits = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
        return static_cast<double>(static_cast<std::int64_t>(bits >> 11U)) * 0x1p-53;
    }
    double between(double low, double high) { return low + (high - low) * next(); }
    bool chance(double odds) { return next() < odds; }
    Point direction() { return unit_at(full_turn * next()); }
    Point jitter(double most) { return Point{between(-most, most), between(-most, most)}; }

private:
    std::uint64_t state_;
};

} // namespace sandtable::art
