#pragma once

#include "app/ui/projector/projector.hpp"

namespace sandtable {

/// Chooses the display, sets what it shows, and drags its frame on the host's map. `present` is called to use
/// the host's own display instead.
std::unique_ptr<Tool> make_screen_tool(Projector& projector, const Surface& host,
                                       std::function<void()> present);

/// The keys that work whatever the tool: blank, freeze, the whole table, and moving the frame.
void take_screen_keys(Projector& projector, ScreenSeat& seat);

/// The frame's outline, for the host's map.
void add_frame(Scene& scene, const Projector& projector, const View& view, bool in_hand);

/// True scale and keystone.
void show_calibration(Projector& projector, ToolContext& context);

} // namespace sandtable
