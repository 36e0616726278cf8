#pragma once

#include "app/games/skirmish/screen.hpp"
#include "app/games/skirmish/thinker.hpp"
#include "app/ui/widgets/dice_prompt.hpp"

namespace sandtable::skirmish {

/// What concerns the side, not one man: a suggested move, retreat, and the end of the phase.
class PhasePanel {
public:
    /// The button that asks for a suggestion, and the answer.
    void show_advice(Desk& desk);
    /// With no man selected.
    void show(Desk& desk);
    void draw(const Desk& desk, const Staging& stage) const;
    /// False if there was nothing to take back.
    bool cancel();

private:
    void show_retreat(Desk& desk, Side side);

    Thinker thinker_;
    /// The revision of the game that advice was asked on.
    std::optional<std::size_t> asked_at_;
    std::optional<Decision> advice_;
    /// The same for a retreat, which is asked about before it is made.
    std::optional<std::size_t> retreating_at_;
    ui::DicePrompt dice_;
};

void show_battle_hint(Desk& desk, const Man* selected);

} // namespace sandtable::skirmish
