#pragma once

#include "app/ui/projector/guard.hpp"
#include "engine/record/event.hpp"

namespace sandtable {

enum class CoverAnswer { none, public_view, same_view };

/// Fills the window, and is drawn in place of all else. Of the game it is told only whose view it hides.
CoverAnswer show_cover(const Guard& guard, Viewer hidden);

} // namespace sandtable
