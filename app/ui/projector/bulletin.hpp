#pragma once

#include "app/scene/game_look.hpp"
#include "app/ui/tools/tool_context.hpp"

namespace sandtable {

/// The game's bulletin for that view, unless it has been taken down.
std::optional<Bulletin> bulletin_up(const ToolContext& context, const View& view);

/// As a card in the middle of the box, in the current ImGui window.
void draw_bulletin(const Box& box, const Bulletin& bulletin);

/// The button that takes the game's bulletin down from every screen, or puts it back. `what` is "the result".
void show_bulletin_switch(ToolContext& context, std::string_view what);

} // namespace sandtable
