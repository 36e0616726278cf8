#pragma once

#include "rules/table/rulebook.hpp"

namespace sandtable::free_table {

/// Units, counters, tracks and a bag for anyone's rules, which a rule file may give.
Rulebook rulebook();
Seating seating();

} // namespace sandtable::free_table
