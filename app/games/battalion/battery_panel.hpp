#pragma once

#include "app/games/battalion/screen.hpp"

namespace sandtable::battalion {

/// A side's batteries, with their guns, ammunition and observers.
class BatteryPanel {
public:
    void show(ToolContext& context, Side side);

private:
    void show_battery(ScreenSeat& seat, const Battery& battery);

    std::string picked_;
};

} // namespace sandtable::battalion
