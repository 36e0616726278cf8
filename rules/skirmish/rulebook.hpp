#pragma once

#include "rules/table/rulebook.hpp"

namespace sandtable::skirmish {

Rulebook rulebook();

} // namespace sandtable::skirmish
