#pragma once

#include "app/games/battalion/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"

namespace sandtable::battalion {

/// The card that has turned, its companies' activations and patrols, and the way to the next card.
class CardPanel {
public:
    void show(ToolContext& context);
    bool cancel() { return dice_.clear() || std::exchange(patrolling, std::nullopt).has_value(); }

    /// The company whose patrol is being looked at, before it is sent.
    std::optional<CompanyId> patrolling;

private:
    static void show_set_up(ToolContext& context);
    void show_company(ToolContext& context, const Battalion& battalion, int company);
    void show_patrol(ToolContext& context);
    void show_next_card(ToolContext& context);

    /// For players with real cards.
    std::optional<PieceId> drawn_;
    bool anyway_ = false;
    ui::DicePrompt dice_;
};

} // namespace sandtable::battalion
