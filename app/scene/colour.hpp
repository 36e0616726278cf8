#pragma once

#include "rules/table/piece.hpp"

#include <cstdint>

namespace sandtable {

struct Colour {
    std::uint32_t rgb = 0;
    double alpha = 1;

    constexpr Colour faded(double factor) const { return {rgb, alpha * factor}; }

    bool operator==(const Colour&) const = default;

    /// As Dear ImGui packs it.
    constexpr std::uint32_t packed() const {
        const auto opacity = static_cast<std::uint32_t>(std::clamp(alpha, 0.0, 1.0) * 255);
        return opacity << 24U | (rgb & 0xFFU) << 16U | (rgb & 0xFF00U) | rgb >> 16U;
    }
};

namespace colours {

inline constexpr Colour none{0, 0};
inline constexpr Colour black{0x000000};
inline constexpr Colour white{0xFFFFFF};

// The window.
inline constexpr Colour backdrop{0x14171A};
inline constexpr Colour panel{0x1E2226};
inline constexpr Colour raised{0x2C3238};
inline constexpr Colour hovered{0x3B434B};
inline constexpr Colour text{0xE9E6DD};
inline constexpr Colour quiet{0x9EA5A8};
inline constexpr Colour brass{0xE3B65A};
inline constexpr Colour ink{0x16181A};

// Results, from good to bad.
inline constexpr Colour good{0x8FD68A};
inline constexpr Colour wary{0xF5D15F};
inline constexpr Colour grave{0xF59B4C};
inline constexpr Colour bad{0xFF7468};

inline constexpr Colour acetate{0x3FD8E8};

constexpr Colour of(Side side) {
    return row_for(std::array{Colour{0xD63B2F}, Colour{0x2F74DB}, Colour{0xB9A873}, Colour{0x159B58},
                              Colour{0xEBC31C}, Colour{0x9552D1}, Colour{0xF07F1A}},
                   side);
}

/// For words on a side's colour.
constexpr Colour on(Side side) {
    return side == Side::yellow || side == Side::orange || side == Side::neutral ? ink : white;
}

constexpr Colour pale(Side side) {
    return row_for(std::array{Colour{0xFFC9BE}, Colour{0xC5E0FF}, Colour{0xF3EBCF}, Colour{0xBDF2CF},
                              Colour{0xFFF3A8}, Colour{0xE3CCFF}, Colour{0xFFD8AE}},
                   side);
}

} // namespace colours
} // namespace sandtable
