#pragma once

#include "rules/table/rulebook.hpp"

namespace sandtable::battalion {

Rulebook rulebook();

} // namespace sandtable::battalion
