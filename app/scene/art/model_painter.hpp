#pragma once

#include "app/scene/art/figure_painter.hpp"
#include <cstdint>

namespace sandtable {

/// A carrier has tracks and an open top. `foot` and `cavalry` are blocks in ranks.
enum class Model { horseman, foot, cavalry, tank, carrier, lorry, gun, ship };

struct ModelLook {
    Model model = Model::tank;
    Uniform uniform = Uniform::khaki;
    /// Of shields, flags and saddle cloths, as 0xRRGGBB.
    std::uint32_t livery = 0;
    /// The proportions of its base.
    int width = 1;
    int depth = 1;
    int files = 1;
    int ranks = 1;

    auto operator<=>(const ModelLook&) const = default;
};

/// A model's picture is this many times the longer side of its base, as guns, spears and spars overhang.
inline constexpr double model_span = 1.4;

/// Seen from above, facing up, centred on a clear square. It has no base and no cast shadow.
Image paint_model(const ModelLook& look, int pixels_across);

} // namespace sandtable
