#pragma once

#include "app/ui/render/tile_cache.hpp"
#include "app/ui/tools/tool.hpp"

namespace sandtable {

inline constexpr ToolId map_tool = "Map";

/// The map editor.
std::unique_ptr<Tool> make_map_tool(TileCache& tiles);

} // namespace sandtable
