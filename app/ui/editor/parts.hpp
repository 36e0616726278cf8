#pragma once

#include "app/ui/editor/modes.hpp"

namespace sandtable::editor {

// Controls and drawing that the editor's pages share.

/// A field that takes a length in any unit. True if it changed; if the text is no length, `problem` says why.
bool measure_row(std::string_view label, Length& length, Units units, std::optional<Notice>& problem);

/// Whether a player would want to set its width.
bool has_width(Terrain kind);

void show_snapping(Habits& habits);

/// On the table, to a thousandth of a unit so that files stay short.
Point kept_on(const Map& map, Point at);

void add_outline(Layer& layer, const Feature& feature, Pen pen);

} // namespace sandtable::editor
