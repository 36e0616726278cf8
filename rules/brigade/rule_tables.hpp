#pragma once

#include "rules/table/rule_table.hpp"

namespace sandtable::brigade {

/// The game's tables, as the rules panel and `rule` offer them.
std::vector<RuleTable> rule_tables();

} // namespace sandtable::brigade
