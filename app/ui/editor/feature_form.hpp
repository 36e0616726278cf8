#pragma once

#include "app/ui/editor/parts.hpp"

namespace sandtable::editor {

/// A feature's kind, name, width and so on. Gives it as it should be, if the player has just changed it.
std::optional<Feature> edit_feature(ScreenSeat& seat, const Feature& feature);

} // namespace sandtable::editor
