#pragma once

#include "rules/table/piece.hpp"

// For games between two sides, in which neutral pieces take no part.

namespace sandtable {

inline constexpr std::array both_sides{Side::red, Side::blue};

constexpr Side enemy_of(Side side) {
    return side == Side::red ? Side::blue : Side::red;
}

/// "Red".
constexpr std::string_view title_of(Side side) {
    return row_for(names("Red", "Blue", "Neutral", "Green", "Yellow", "Purple", "Orange"), side);
}

inline Result<> check_fighting(Side side) {
    return side == Side::neutral ? refuse("'side' must be red or blue") : Result<>();
}

template <class T>
struct BySide {
    T red{};
    T blue{};

    T& operator[](Side side) { return side == Side::red ? red : blue; }
    const T& operator[](Side side) const { return side == Side::red ? red : blue; }

    static void fields(auto field) {
        field("red", &BySide::red);
        field("blue", &BySide::blue);
    }
    bool operator==(const BySide&) const = default;
};

} // namespace sandtable
