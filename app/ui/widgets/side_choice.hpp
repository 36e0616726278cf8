#pragma once

#include "rules/table/view.hpp"

namespace sandtable::ui {

enum class Neutrals { no, yes };

/// A button for each side in play, by its players' name for it; and one for the next colour, where there can
/// be more.
void choose_side(const View& view, Side& side, Neutrals neutrals);

} // namespace sandtable::ui
