#pragma once

#include "engine/terrain/generator/draft.hpp"

// Uses of a plot that build nothing higher than a hedge.

namespace sandtable::generator {

std::optional<Fencing> wheatfield(Draft& draft, const Plot& plot);
std::optional<Fencing> orchard(Draft& draft, const Plot& plot);
std::optional<Fencing> ploughland(Draft& draft, const Plot& plot);
/// Hedged, with a tree and some scrub or a pond.
std::optional<Fencing> pasture(Draft& draft, const Plot& plot);
/// Hedged, with nothing in it.
std::optional<Fencing> meadow(Draft& draft, const Plot& plot);
/// Strips of low crops, with no boundary.
std::optional<Fencing> open_field(Draft& draft, const Plot& plot);
/// Open, but for a tree or a little scrub.
std::optional<Fencing> common(Draft& draft, const Plot& plot);
std::optional<Fencing> bare(Draft& draft, const Plot& plot);
std::optional<Fencing> copse(Draft& draft, const Plot& plot);
std::optional<Fencing> wood(Draft& draft, const Plot& plot);
/// A hill with cover on its top.
std::optional<Fencing> knoll(Draft& draft, const Plot& plot);
/// Patches of rocks and scrub.
std::optional<Fencing> rough(Draft& draft, const Plot& plot);
std::optional<Fencing> shell_holes(Draft& draft, const Plot& plot);
/// Open, but for a crater or two.
std::optional<Fencing> stray_shells(Draft& draft, const Plot& plot);
std::optional<Fencing> dunes(Draft& draft, const Plot& plot);
std::optional<Fencing> palm_grove(Draft& draft, const Plot& plot);
std::optional<Fencing> oasis(Draft& draft, const Plot& plot);

} // namespace sandtable::generator
