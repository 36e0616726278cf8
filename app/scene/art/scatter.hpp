#pragma once

#include "app/scene/art/canvas.hpp"
#include "app/scene/art/luck.hpp"
#include "app/scene/art/outline.hpp"

namespace sandtable::art {

// Each of these finds only the places within `reach` of the canvas, always in the same order, and none at all
// when they would be less than a pixel apart.

/// Cuts each leg into equal pieces about `step` long.
std::vector<Leg> pieces_of(Canvas& canvas, const Outline& outline, double step, double reach);

struct Planting {
    double spacing = 1;
    /// How far a place may stray from its row, as a part of the spacing.
    double disorder = 0.45;
    double reach = 1;
    /// How far inside the area a place must be.
    double inset = 0;
    Point rows{0.8, 0.6};
};

std::vector<Point> scatter(Canvas& canvas, const Outline& area, const Planting& planting);

} // namespace sandtable::art
