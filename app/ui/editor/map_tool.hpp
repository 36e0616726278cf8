#pragma once

#include "app/ui/tools/tool.hpp"

namespace sandtable {

inline constexpr ToolId map_tool = "Map";

/// The map editor.
std::unique_ptr<Tool> make_map_tool();

} // namespace sandtable
