#pragma once

#include "engine/geometry/length.hpp"

namespace sandtable {

/// Inches and centimetres are on the table; metres and yards are on the ground that it stands for.
enum class Unit { inches, cm, metres, yards };

constexpr auto names_of(Unit /*tag*/) {
    return names("inches", "cm", "metres", "yards");
}

/// How lengths are shown and typed. The rules work in inches whatever this is.
struct Units {
    Unit unit = Unit::inches;
    /// The N of 1:N.
    double ground_scale = 1;

    double amount(Length length) const { return length.units() * per_inch(); }
    Length length(double amount) const { return inches(amount / per_inch()); }
    std::string_view symbol() const { return row_for(names("\"", " cm", " m", " yd"), unit); }
    std::string text(Length length) const { return figures(amount(length)) + std::string(symbol()); }

private:
    double per_inch() const {
        return row_for(std::array{1.0, 2.54, ground_scale * 0.0254, ground_scale / 36}, unit);
    }
};

} // namespace sandtable
