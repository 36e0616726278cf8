#pragma once

#include "app/games/platoon/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/platoon/aftermath.hpp"

namespace sandtable::platoon {

/// The step that is due after a battle: what it will do, any choice that it leaves, and its dice.
class AftermathPanel {
public:
    void show(ToolContext& context);
    bool cancel() { return dice_.clear(); }

private:
    void show_side(const State& state, Side side);
    void show_end_of_turn(ToolContext& context);

    After order_;
    ui::DicePrompt dice_;
};

/// The nine steps, and what has come of those taken, the latest first.
void show_aftermath_page(const State& state);
/// Three buttons, with the one lit if it has been decided.
void show_result(ScreenSeat& seat);

} // namespace sandtable::platoon
