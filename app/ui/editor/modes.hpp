#pragma once

#include "app/ui/render/tile_cache.hpp"
#include "app/ui/tools/tool.hpp"

namespace sandtable::editor {

// The map editor's pages. Each is a tool of its own, which the editor hands the pointer to.

/// What the pages have in common.
struct Habits {
    bool snaps = true;
};

std::unique_ptr<Tool> make_brush(Habits& habits, TileCache& tiles);
std::unique_ptr<Tool> make_handles(Habits& habits);
std::unique_ptr<Tool> make_table_form();
std::unique_ptr<Tool> make_picture_fitting();

} // namespace sandtable::editor
