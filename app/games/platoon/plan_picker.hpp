#pragma once

#include "app/games/platoon/plan_editor.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/platoon/muster.hpp"

namespace sandtable::platoon {

/// Chooses a campaign, from the ready ones, a file or the editor, and musters its platoons.
class PlanPicker {
public:
    void panel(ToolContext& context);
    bool is_editing() const { return is_editing_; }
    void page() { editor_->page(); }
    bool cancel() { return dice_.clear() || std::exchange(is_editing_, false); }

private:
    void show_editor(ToolContext& context);
    void show_sources(ToolContext& context);
    void show_carrying(const State& state);
    /// Lays out the ladder.
    void start(ToolContext& context, Plan plan);

    /// Kept when it is closed, so that nothing typed is lost.
    std::optional<PlanEditor> editor_;
    bool is_editing_ = false;
    BySide<std::optional<int>> carry_;
    ui::DicePrompt dice_;
};

} // namespace sandtable::platoon
