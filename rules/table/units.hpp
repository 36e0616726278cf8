#pragma once

#include "engine/terrain/map.hpp"

namespace sandtable {

/// Inches and centimetres are on the table; metres and yards are on the ground that it stands for.
enum class Unit { inches, cm, metres, yards };

constexpr auto names_of(Unit /*tag*/) {
    return names("inches", "cm", "metres", "yards");
}

constexpr Unit own_unit(MapUnit unit) {
    return unit == MapUnit::metres ? Unit::metres : Unit::inches;
}

/// How lengths are shown and typed. The rules work in the map's own unit whatever this is.
struct Units {
    Unit unit = Unit::inches;
    /// The N of 1:N.
    double ground_scale = 1;
    MapUnit map_unit = MapUnit::inches;

    double amount(Length length) const { return length.units() * per_unit(); }
    Length length(double amount) const { return Length(amount / per_unit()); }
    std::string_view symbol() const { return row_for(names("\"", " cm", " m", " yd"), unit); }
    std::string text(Length length) const { return figures(amount(length)) + std::string(symbol()); }

private:
    double per_unit() const {
        const std::array per_inch{1.0, 2.54, ground_scale * 0.0254, ground_scale / 36};
        return row_for(per_inch, unit) / row_for(per_inch, own_unit(map_unit));
    }
};

/// For a map that is in no game yet, and so has only the usual scale for its kind.
constexpr Units units_of(MapUnit unit) {
    return {own_unit(unit), unit == MapUnit::metres ? 2500.0 : 1.0, unit};
}

/// A length in the map's own unit, for the log.
inline std::string to_text(Length length, const Map& map) {
    return Units{own_unit(map.unit), 1, map.unit}.text(length);
}

} // namespace sandtable
