#pragma once

#include "app/ui/editor/modes.hpp"
#include "rules/table/typed_length.hpp"

namespace sandtable::editor {

// Controls and drawing that the editor's pages share.

// These take a length in any unit, and are true if it changed.
bool measure_row(std::string_view label, Length& length, Units units, LengthOf measure = LengthOf::size);
bool table_size_rows(std::array<std::string_view, 2> labels, Point& size, Units units);

/// Whether a player would want to set its width.
bool has_width(Terrain kind);

void show_snapping(Habits& habits);

/// On the table, to a thousandth of a unit so that files stay short.
Point kept_on(const Map& map, Point at);

void add_outline(Layer& layer, const Feature& feature, Pen pen);

} // namespace sandtable::editor
