#pragma once

#include "app/ui/tools/desk.hpp"

namespace sandtable {

/// A button to lift the smoke, if there is any.
void show_smoke(Desk& desk);

/// Any smoke, and what is pinned on the table, each with a button to take it off.
void show_marks(Desk& desk);

/// The allowance that drags catch at and rulers are compared with.
void show_allowance(Desk& desk);

void show_unit_choice(Desk& desk);

} // namespace sandtable
