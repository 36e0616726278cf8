#pragma once

#include "app/scene/scene.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// What every game has: tokens, smoke, fog, and the insides of the buildings that hold pieces.
void add_table(Scene& scene, const View& view);

/// A sheet of tinted acetate.
void add_acetate(Layer& layer, const Footprint& footprint, Colour tint);

/// The same tint over all the ground that any of the footprints covers.
Region ground_of(std::span<const Footprint> footprints);

Colour colour_of(Sight sight);

} // namespace sandtable
