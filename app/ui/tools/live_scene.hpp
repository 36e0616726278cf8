#pragma once

#include "app/ui/tools/tool.hpp"

namespace sandtable {

/// One screen's scene at this instant: the feed's table as the tool would leave it, the tool's own marks,
/// any result that is still floating, and any ping.
LiveScene live_scene(const ToolContext& context, const ScreenFeed& feed, const Tool* tool, bool for_host);

} // namespace sandtable
