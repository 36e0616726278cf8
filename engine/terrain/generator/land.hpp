#pragma once

#include "engine/terrain/generator/draft.hpp"

// Uses of a plot that build nothing higher than a hedge.

namespace sandtable::generator {

void wheatfield(Draft& draft, const Plot& plot);
void orchard(Draft& draft, const Plot& plot);
void ploughland(Draft& draft, const Plot& plot);
void pasture(Draft& draft, const Plot& plot);
/// Hedged, with nothing in it.
void meadow(Draft& draft, const Plot& plot);
/// A crop with no boundary.
void open_field(Draft& draft, const Plot& plot);
/// Open, but for a tree or a little scrub.
void common(Draft& draft, const Plot& plot);
void copse(Draft& draft, const Plot& plot);
void wood(Draft& draft, const Plot& plot);
/// A hill with cover on its top.
void knoll(Draft& draft, const Plot& plot);
/// Patches of rocks and scrub.
void rough(Draft& draft, const Plot& plot);
void shell_holes(Draft& draft, const Plot& plot);
void dunes(Draft& draft, const Plot& plot);
void palm_grove(Draft& draft, const Plot& plot);
void oasis(Draft& draft, const Plot& plot);

} // namespace sandtable::generator
