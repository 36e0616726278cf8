#pragma once

#include "app/games/battalion/combat_panel.hpp"
#include "app/games/battalion/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"

namespace sandtable::battalion {

/// The card that has turned, its companies' orders, and the way to the next card.
class CardPanel {
public:
    void show(ToolContext& context);
    bool cancel() {
        return combat.cancel() || dice_.clear() || std::exchange(patrolling, std::nullopt) ||
               std::exchange(rallying_, std::nullopt);
    }

    /// The company whose patrol is being looked at, before it is sent.
    std::optional<CompanyId> patrolling;
    CombatPanel combat;
    /// The host overrules the limits, until the next card.
    bool anyway = false;

private:
    static void show_set_up(ToolContext& context);
    static void show_company(ToolContext& context, const Battalion& battalion, int company);
    void show_orders(ToolContext& context, const Element& element);
    void show_rally(ScreenSeat& seat);
    void show_patrol(ToolContext& context);
    void show_next_card(ToolContext& context);

    /// For players with real cards.
    std::optional<PieceId> drawn_;
    std::optional<PieceId> rallying_;
    bool is_ending_ = false;
    ui::DicePrompt dice_;
};

} // namespace sandtable::battalion
