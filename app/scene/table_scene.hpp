#pragma once

#include "app/scene/scene.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// What lies under the pieces: the insides of occupied buildings, smoke, and the fog.
void add_table(Scene& scene, const View& view);
void add_token(Scene& scene, const Token& token);
/// It may be a marker.
void add_named_token(Scene& scene, const Token& token);

/// A sheet of tinted acetate.
void add_acetate(Layer& layer, const Footprint& footprint, Colour tint);

/// The same tint over all the ground that any of the footprints covers.
Region ground_of(std::span<const Footprint> footprints);

Colour colour_of(Sight sight);

} // namespace sandtable
