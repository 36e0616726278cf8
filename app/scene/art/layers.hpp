#pragma once

#include "app/scene/art/canvas.hpp"
#include "app/scene/art/features_in_view.hpp"

namespace sandtable::art {

// The layers of the picture, from the bottom up. Each paints over the shadows of those below, and casts its
// own on them.

void paint_ground(Canvas& canvas, const FeaturesInView& scene);
/// Crops, paving, the floors of woods, and every other area that lies flat.
void paint_fields(Canvas& canvas, const FeaturesInView& scene);
void paint_water(Canvas& canvas, const FeaturesInView& scene);
void paint_roads(Canvas& canvas, const FeaturesInView& scene);
void paint_hills(Canvas& canvas, const FeaturesInView& scene);
void paint_bridges(Canvas& canvas, const FeaturesInView& scene);
void paint_craters(Canvas& canvas, const FeaturesInView& scene);
void paint_trenches(Canvas& canvas, const FeaturesInView& scene);
/// Boulders and scrub.
void paint_rough(Canvas& canvas, const FeaturesInView& scene);
/// Fences and barbed wire.
void paint_fences(Canvas& canvas, const FeaturesInView& scene);
void paint_ruins(Canvas& canvas, const FeaturesInView& scene);
void paint_walls(Canvas& canvas, const FeaturesInView& scene);
void paint_hedges(Canvas& canvas, const FeaturesInView& scene);
void paint_buildings(Canvas& canvas, const FeaturesInView& scene);
void paint_trees(Canvas& canvas, const FeaturesInView& scene);
/// Doors and windows come last: they matter to the rules, so no branch may hide one.
void paint_openings(Canvas& canvas, const FeaturesInView& scene);

} // namespace sandtable::art
