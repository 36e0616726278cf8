#pragma once

#include "app/games/skirmish/adviser.hpp"
#include "app/games/skirmish/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"

namespace sandtable::skirmish {

/// What concerns the side, not one man: a suggested move, retreat, and the end of the phase.
class PhasePanel {
public:
    /// The button that asks for a suggestion, and the answer.
    void show_advice(ToolContext& context);
    /// With no man selected.
    void show(ToolContext& context);
    void draw(const ToolContext& context, const Staging& stage) const;
    /// False if there was nothing to take back.
    bool cancel();

private:
    void show_retreat(ScreenSeat& seat, Side side);

    Adviser adviser_;
    /// The revision of the game that advice was asked on.
    std::optional<std::size_t> asked_at_;
    std::optional<Decision> advice_;
    /// The same for a retreat, which is asked about before it is made.
    std::optional<std::size_t> retreating_at_;
    ui::DicePrompt dice_;
};

void show_battle_hint(ToolContext& context, const Man* selected);

} // namespace sandtable::skirmish
