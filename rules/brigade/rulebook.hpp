#pragma once

#include "rules/table/rulebook.hpp"

namespace sandtable::brigade {

Rulebook rulebook();

} // namespace sandtable::brigade
