#pragma once

#include "engine/terrain/generator/draft.hpp"

namespace sandtable::generator {

/// What gives a table its shape.
enum class Spine {
    /// A road from side to side or from top to bottom, with lanes that branch from it.
    road,
    /// A road from top to bottom, near the middle.
    road_down,
    /// These two run from side to side, and a road crosses them.
    river,
    trenches,
};

struct Plan {
    Spine spine = Spine::road;
    Terrain road = Terrain::track;
    /// In square inches: about the most ground that has no lane through it, and the largest plot.
    double block_area = 1500;
    double plot_area = 250;
};

/// Draws the roads, rivers and trenches, and returns the plots between them.
std::vector<Plot> lay_out(Draft& draft, Point size, const Plan& plan);

} // namespace sandtable::generator
