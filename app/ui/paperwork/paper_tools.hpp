#pragma once

#include "app/ui/tools/tool.hpp"

namespace sandtable {

inline constexpr ToolId roster_tool = "Rosters";
inline constexpr ToolId printing_tool = "Printing";

// Tools that the top bar takes up, and the tool bar does not list.

std::unique_ptr<Tool> make_print_tool();
std::unique_ptr<Tool> make_roster_tool();

} // namespace sandtable
