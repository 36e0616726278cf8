#pragma once

#include "app/ui/widgets/frame.hpp"

namespace sandtable::ui {

/// Replaces the current context's fonts and style with ours at that scale. The font texture must then be made
/// again.
Fonts apply_theme(double scale);

/// The height in pixels at which its letters were made.
float size_of(const ImFont& font);

} // namespace sandtable::ui
