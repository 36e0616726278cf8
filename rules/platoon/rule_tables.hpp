#pragma once

#include "rules/table/rule_table.hpp"

namespace sandtable::platoon {

std::vector<RuleTable> rule_tables();

} // namespace sandtable::platoon
