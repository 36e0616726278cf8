#pragma once

#include "app/games/platoon/screen.hpp"

namespace sandtable::platoon {

void show_briefing(const State& state, const Engagement& engagement);

/// One side's choice of supports. It stays shut until asked for, as the other player may be looking.
class SupportPicker {
public:
    /// True while it is open, when it wants the panel to itself.
    bool show(ToolContext& context);
    void show_buttons(const ScreenSeat& seat);
    /// False if it was shut already.
    bool shut() { return std::exchange(side_, std::nullopt).has_value(); }

private:
    void show_offers(ScreenSeat& seat, Side side);

    std::optional<Side> side_;
    Purchase other_{.cost = 1};
    bool anyway_ = false;
};

} // namespace sandtable::platoon
