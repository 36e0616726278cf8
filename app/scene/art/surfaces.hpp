#pragma once

#include "app/scene/art/canvas.hpp"

namespace sandtable::art {

/// The colours of bare ground, at any place on the table.
class Soil {
public:
    explicit Soil(const Canvas& canvas);

    /// Turf that runs from `lush` to `dry` in broad drifts.
    Colour grass(Point at, Colour lush, Colour dry) const;
    Colour sand(Point at) const;
    Colour snow(Point at) const;
    Colour sea(Point at) const;
    /// Churned, with puddles.
    Colour mud(Point at, Colour base) const;
    Colour dirt(Point at, Colour base) const;

    /// Roughens an edge that would look ruled; about -1 to 1.
    double fray(Point at) const { return 0.45 * mottle_(at) + 0.3 * blades_(at); }

private:
    double scale_;
    double ripple_strength_;
    Texture drifts_;
    Texture mottle_;
    Texture swell_;
    Texture tufts_;
    Texture blades_;
    Texture clods_;
    Texture grit_;
};

/// Rises from 0 at each whole number to 1 half way to the next.
inline double zigzag(double phase) {
    return 2 * std::abs(phase - std::floor(phase + 0.5));
}

/// Setts, slates or boards laid in rows with staggered joints.
struct Courses {
    /// The length of one piece and the height of a row.
    Point size{};
    double joint_darkness = 0.3;
    double variety = 0.1;

    /// The brightness, about 1, at a place measured along and across the rows.
    double tone(const Canvas& canvas, Point local) const;
};

} // namespace sandtable::art
