#pragma once

#include "app/ui/tools/tool_context.hpp"
#include "rules/brigade/time.hpp"

namespace sandtable::brigade {

// Controls for times. Each says whether it changed its value.

/// It takes a time as people write it. One with no day is on the day that it had.
bool time_row(ScreenSeat& seat, std::string_view label, Time& time);
bool minutes_row(std::string_view label, Minutes& span, Minutes most);
bool metres_row(std::string_view label, Length& length, int step, int most);

} // namespace sandtable::brigade
