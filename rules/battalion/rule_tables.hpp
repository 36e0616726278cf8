#pragma once

#include "rules/table/rule_table.hpp"

namespace sandtable::battalion {

std::vector<RuleTable> rule_tables();

} // namespace sandtable::battalion
