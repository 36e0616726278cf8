#pragma once

#include <cstdint>

namespace sandtable::skirmish::opponent {

/// Imagined dice. They are far faster than `Dice`, which keeps a record of each roll.
class Luck {
public:
    explicit Luck(std::uint64_t bits) : bits_(bits) {}

    /// Other dice, which depend only on these and the purpose. It is the finishing step of SplitMix64.
    Luck of(int purpose) const {
        std::uint64_t bits = bits_ + 0x9E3779B97F4A7C15U * static_cast<std::uint64_t>(purpose + 1);
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return Luck(bits ^ (bits >> 31U));
    }

    int roll(int sides) {
        const auto face = static_cast<int>((bits_ >> 32U) * static_cast<std::uint64_t>(sides) >> 32U) + 1;
        bits_ = bits_ * 6364136223846793005U + 1;
        return face;
    }

    /// From 0 up to 1.
    float share() { return static_cast<float>(roll(1 << 24) - 1) / (1 << 24); }

private:
    std::uint64_t bits_;
};

} // namespace sandtable::skirmish::opponent
