#pragma once

#include "app/games/platoon/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"

namespace sandtable::platoon {

/// A campaign turn up to the battle: the roll for the initiative, and only the legal choices.
class ChoicePanel {
public:
    void show(ToolContext& context);
    bool cancel() { return dice_.clear(); }

private:
    void show_reserves(ScreenSeat& seat, Side side);

    Defence defence_ = Defence::entrenchment;
    /// A fresh platoon has been asked for, and waits for its leaders' dice.
    std::optional<Side> relieving_;
    ui::DicePrompt dice_;
};

/// One rung, and the host's means of overruling it.
void show_rung(ScreenSeat& seat, int rung);

} // namespace sandtable::platoon
