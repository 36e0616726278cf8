#pragma once

#include "app/games/platoon/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/platoon/phases.hpp"

namespace sandtable::platoon {

/// Rolls the next phase's command dice, and lets the players say whose it is.
class PhaseStrip {
public:
    static constexpr double height = 42;

    void show(ScreenSeat& seat);
    bool cancel() { return dice_.clear(); }

private:
    NextPhase order_;
    ui::DicePrompt dice_{ui::DicePrompt::Room::strip};
};

} // namespace sandtable::platoon
