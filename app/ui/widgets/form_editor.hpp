#pragma once

#include "app/ui/widgets/controls.hpp"
#include "engine/data/form.hpp"
#include "engine/geometry/shape.hpp"
#include "rules/table/typed_length.hpp"
#include "rules/table/units.hpp"

namespace sandtable::ui {

/// "Range (in)".
std::string with_unit(std::string_view label, Units units = frame().units);
/// Puts a label at the left of a row, and the cursor where its control goes.
void row_label(std::string_view label);

// These change their value when the player has finished typing, and say whether they did. What they cannot
// take becomes the frame's complaint.

bool number_field(std::string_view label, double& value, float width = full_width);
bool number_row(std::string_view label, double& value, double least, double most);

// These take a length in any unit, and show it in the one given.

bool length_field(std::string_view label, Length& value, Units units, LengthOf measure = LengthOf::size,
                  float width = full_width);
/// With − and + buttons, and the unit in its label.
bool length_row(std::string_view label, Length& value, Units units, LengthOf measure = LengthOf::size);
/// One side of a pair. Both can be typed in it at once: 6' x 4'.
bool side_field(std::string_view label, Point& pair, int axis, Units units, LengthOf measure,
                float width = full_width);
bool pair_fields(std::string_view label, Point& pair, Units units, LengthOf measure);

/// With − and + buttons that change it by `step`.
bool count_field(std::string_view label, int& value, int most, int step, float width);
/// The same, going by ones as far below 0 as above it.
bool signed_count_field(std::string_view label, int& value, int most, float width);
bool count_row(std::string_view label, int& value, int least, int most);
bool shape_rows(std::string_view label, Shape& shape);

/// Shows the fields with their present values, and gives the one that the player has just changed as
/// `{key: value}`; otherwise null. The value is as he typed it: whoever takes it checks it.
Value edit_form(const Form& form, const Value& values);

} // namespace sandtable::ui
