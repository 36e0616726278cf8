#pragma once

#include "app/scene/piece_art.hpp"

namespace sandtable {

/// Red's diamond, Blue's disc, Green's and Yellow's triangles, Purple's square and Orange's hexagon are all
/// of much the same area. Neutrals have a disc.
inline Footprint side_shape(Side side, Point at, Length radius) {
    struct Form {
        int corners = 0;
        double first_bearing = 0;
        double reach = 1;
    };
    const Form form = row_for(
        std::array<Form, 7>{{{4, 0, 1.17}, {}, {}, {3, 0, 1.42}, {3, 180, 1.42}, {4, 45, 1.2}, {6, 0, 1.1}}},
        side);
    Polygon corners;
    for (int corner = 0; corner < form.corners; ++corner) {
        corners.push_back(at + heading(Angle(form.first_bearing + 360.0 * corner / form.corners)) *
                                   form.reach * radius.units());
    }
    return corners.empty() ? disc(at, radius) : Footprint{corners};
}

} // namespace sandtable
