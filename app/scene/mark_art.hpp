#pragma once

#include "app/scene/scene.hpp"
#include "rules/table/measuring.hpp"
#include "rules/table/units.hpp"

// Rulers, rings and templates, whether in the hand or left on the table.

namespace sandtable {

/// The length, and how it stands against any allowance.
std::string length_text(Length length, std::optional<Length> allowance, Units units);
Label length_label(Point at, Length length, std::optional<Length> allowance, Units units);

void add_ruler(Scene& scene, const Measurement& found, std::optional<Length> allowance, Units units,
               Colour colour);
void add_ring(Scene& scene, const Ring& ring, std::span<const Piece* const> unit, Units units);
/// The acetate, and the pieces under it numbered.
void add_template(Scene& scene, const View& view, const Template& laid);

/// Everything that is pinned.
void add_marks(Scene& scene, const View& view, Units units);

} // namespace sandtable
