#pragma once

#include "app/games/battalion/screen.hpp"

namespace sandtable::battalion {

/// A side's batteries, with their guns, ammunition and observers.
class BatteryPanel {
public:
    void show(Desk& desk, Side side);

private:
    void show_battery(Desk& desk, const Battery& battery);

    std::string picked_;
};

} // namespace sandtable::battalion
