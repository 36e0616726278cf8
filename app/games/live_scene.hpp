#pragma once

#include "app/tools/tool.hpp"

namespace sandtable {

/// One screen's scene at this instant: the sheet's table as the tool would leave it, the tool's own marks,
/// any result that is still floating, and any ping.
LiveScene live_scene(const Desk& desk, const Sheet& sheet, const Tool* tool, bool for_host);

} // namespace sandtable
