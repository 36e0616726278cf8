#pragma once

#include "app/ui/tools/tool.hpp"

namespace sandtable {

/// One screen's scene at this instant: the feed's table as the tool would leave it, the tool's own marks,
/// any result that is still floating, and any ping.
/// Given the last frame's `scene`, it writes over that, which is much quicker than making another.
LiveScene live_scene(const ToolContext& context, const ScreenFeed& feed, const Tool* tool, bool for_host,
                     Scene scene = {});

} // namespace sandtable
