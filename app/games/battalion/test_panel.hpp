#pragma once

#include "app/games/battalion/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/battalion/due.hpp"

namespace sandtable::battalion {

/// A discipline test: the circumstances ticked from the table, the die's steps, and the roll.
class TestPanel {
public:
    void show(ToolContext& context, const Unit& unit);
    bool cancel() { return dice_.clear(); }

private:
    TestDiscipline order_;
    /// Working it out takes many lines of sight, so it is kept until the game or the order changes.
    std::optional<std::pair<std::size_t, Trial>> trial_;
    ui::DicePrompt dice_;
};

} // namespace sandtable::battalion
