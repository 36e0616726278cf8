#pragma once

#include "engine/terrain/generator/draft.hpp"

namespace sandtable::generator {

enum class Plan {
    /// A road from side to side, with a track from it to the top edge and another to the bottom.
    road_across,
    /// A road from top to bottom, with a track from it to each side.
    road_down,
    /// A trench before each edge, and a track through both.
    trench_lines,
};

/// Draws the roads and trenches, and returns the plots between them, in rows from the top.
std::vector<std::vector<Plot>> lay_out(Draft& draft, Point size, Plan plan, Terrain road);

/// What runs across the middle of a table of any size.
enum class Middle { road, river, trenches, nothing };

/// The same for any size from 24" square. The plots run in rows from the top left, and the last is opposite
/// the first.
std::vector<Plot> lay_out_country(Draft& draft, Point size, Middle middle, Terrain road);

} // namespace sandtable::generator
