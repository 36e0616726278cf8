#pragma once

#include "rules/table/rulebook.hpp"

namespace sandtable::platoon {

Rulebook rulebook();

} // namespace sandtable::platoon
