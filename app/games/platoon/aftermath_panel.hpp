#pragma once

#include "app/games/platoon/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/platoon/aftermath.hpp"

namespace sandtable::platoon {

/// The step that is due after a battle: what it will do, any choice that it leaves, and its dice.
class AftermathPanel {
public:
    void show(ToolContext& context);
    /// The nine steps, and what has come of those taken.
    void page(ToolContext& context);
    bool cancel() { return dice_.clear(); }

private:
    void show_side(const State& state, Side side);
    void show_end_of_turn(ToolContext& context);

    After order_;
    ui::DicePrompt dice_;
    /// When there are more, the page scrolls to them.
    std::size_t lines_shown_ = 0;
};

/// Three buttons, with the one lit if it has been decided.
void show_result(ToolContext& context);

} // namespace sandtable::platoon
