#pragma once

#include "app/games/brigade/rehearsal.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// The battle at a glance, for when no unit is in hand.
class Overview {
public:
    void show(ToolContext& context);

private:
    void show_ending(ScreenSeat& seat);

    bool is_ending_ = false;
    bool real_dice_ = false;
    ui::DicePrompt prompt_;
    Rehearsal rehearsal_;
};

/// Each objective, and each side's losses.
void show_standing(const State& state);

} // namespace sandtable::brigade
