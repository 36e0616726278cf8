#pragma once

#include "engine/terrain/generator/lots.hpp"
#include "engine/terrain/generator/plot.hpp"

// The shapes and places of things that grow or lie where they will.

namespace sandtable::generator {

/// Lobed, and within the upright ellipse of that radius.
Polygon blob(Lots& lots, Point centre, Point radius);
/// Lobed, and filling most of a plot. A `scale` under 1 draws it in toward the middle.
Polygon blob_in(Lots& lots, const Plot& plot, double scale = 1);

struct Clearing {
    Point at{};
    /// As far as the plot's edge, or an earlier clearing.
    double radius = 0;
};

/// Up to `count` that do not overlap, none wider than `radius`.
std::vector<Clearing> clearings_in(Lots& lots, const Plot& plot, std::size_t count, double radius);

} // namespace sandtable::generator
