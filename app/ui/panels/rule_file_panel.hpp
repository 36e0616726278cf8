#pragma once

#include "app/ui/tools/tool_context.hpp"

namespace sandtable {

/// The rule file in force, and the ways to take up, write, print or put away one.
void show_rule_file(ToolContext& context);

} // namespace sandtable
