#pragma once

#include "app/scene/art/image.hpp"

#include <compare>

namespace sandtable {

enum class Uniform { khaki, grey };
enum class Stance { standing, kneeling, prone, face_up, face_down, dead };
enum class Arm { rifle, smg, revolver, machine_gun };

struct FigureLook {
    Uniform uniform = Uniform::khaki;
    Stance stance = Stance::standing;
    Arm arm = Arm::rifle;

    auto operator<=>(const FigureLook&) const = default;
};

/// A figure's picture is this many base widths across, as weapons and lying men overhang the base.
inline constexpr double figure_span = 2;

/// A soldier seen from above, facing up, centred on a clear square. It has no base and no cast shadow.
Image paint_figure(FigureLook look, int pixels_across);

} // namespace sandtable
