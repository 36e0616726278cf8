#pragma once

#include "app/scene/art/aerial/shelling.hpp"
#include "app/scene/art/aerial/summits.hpp"
#include "app/scene/art/canvas.hpp"
#include "app/scene/art/features_in_view.hpp"

namespace sandtable::art::aerial {

// The layers of a battlefield seen from the air, from the bottom up. Every length in this folder is in
// metres.

inline constexpr Colour chalk = rgb(0xf6f1e1);
inline constexpr Colour clay = rgb(0x8d7757);

/// A width as a map would draw it: true from close by, and never fewer than so many pixels from afar.
inline double legible(const Canvas& canvas, double metres, double pixels) {
    // The limit keeps it inside a shape's extent.
    return std::max(metres, pixels * std::min(1 / canvas.scale(), 12.0));
}

/// A patchwork of strips everywhere, and the map's own fields over it.
void paint_farmland(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling);
/// Fields run to weeds, and then to bare earth, as the front comes nearer.
void paint_blight(Canvas& canvas, const Shelling& shelling);
void paint_cut_up(Canvas& canvas, const FeaturesInView& scene);
void paint_wood_floors(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling);
void paint_roads(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling);
void paint_shell_holes(Canvas& canvas, const Shelling& shelling);
/// The light on hills, and their contours.
void paint_downs(Canvas& canvas, const FeaturesInView& scene);
/// Ravines and reverse slopes.
void paint_slopes(Canvas& canvas, const FeaturesInView& scene, const Summits& summits);
void paint_woods(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling);
void paint_mine_craters(Canvas& canvas, const FeaturesInView& scene);
void paint_rubble(Canvas& canvas, const FeaturesInView& scene);
/// Trenches come last: the game is about them, so nothing may hide one.
void paint_trench_lines(Canvas& canvas, const FeaturesInView& scene);

} // namespace sandtable::art::aerial
