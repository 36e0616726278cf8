#pragma once

#include "app/ui/projector/projector.hpp"
#include "app/ui/request.hpp"

// The strips round the map. Each fills the current ImGui window.

namespace sandtable {

struct TopBarWish {
    Go go = Go::nowhere;
    bool shortcuts = false;
    bool printing = false;
    bool rosters = false;
};

/// Files, undo, the game's counters, and whose view the map shows.
TopBarWish show_top_bar(ToolContext& context, const std::optional<Path>& file,
                        std::span<const Counter> counters, bool may_change_viewer);

/// Gives the tool clicked.
Tool* show_tool_bar(const Tools& tools, const Tool& in_hand, const View& view);

/// What the mouse will do, or the latest notice; and at the right, the state of the public screen.
void show_status_line(const ToolContext& context, const Tool& tool, const Projector& projector);

/// The notice, across a box.
void draw_notice(const Box& box, const Notice& notice);

} // namespace sandtable
