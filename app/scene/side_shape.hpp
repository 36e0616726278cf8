#pragma once

#include "app/scene/piece_art.hpp"

namespace sandtable {

/// A diamond for red, a disc for blue and a square for neither, all of much the same area.
inline Footprint side_shape(Side side, Point at, Length radius) {
    if (side == Side::blue) {
        return disc(at, radius);
    }
    const Length edge = radius * 1.65;
    return footprint_of(Shape::rect(edge, edge), at, Angle(side == Side::red ? 45 : 0));
}

} // namespace sandtable
