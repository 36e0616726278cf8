#pragma once

#include "engine/terrain/generator/draft.hpp"

namespace sandtable::generator {

/// Hedges, walls and fences round the plots that want them, with enough gateways that a man can walk from
/// the road into every plot. There is one of `wanted` for each plot.
void add_boundaries(Draft& draft, std::span<const Plot> plots,
                    std::span<const std::optional<Fencing>> wanted);

} // namespace sandtable::generator
