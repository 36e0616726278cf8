#pragma once

#include "app/games/skirmish/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/skirmish/fire.hpp"

namespace sandtable::skirmish {

/// A shot in the making: its target, rounds and dice. The tool that holds it knows the firer.
class Aim {
public:
    void take(const Man& target);
    bool is_taken() const { return target_.has_value(); }
    bool is_on(const Man& man) const { return target_ == man.id; }
    void forget();
    /// Takes back typed dice, or else the target. False if there was neither.
    bool cancel();

    /// The target that was clicked, or else the enemy under the pointer.
    const Man* target(const View& view, const Man& firer, const std::optional<Pointer>& hover) const;
    Fire order(const Man& firer, const Man& target) const;
    /// With the program's dice.
    void shoot(ScreenSeat& seat, const Man& firer, const Man& target);

    void show_rounds(const Man& firer);
    /// The sum, the dice prompt and the odds.
    void show(ToolContext& context, const Man& firer, const Man& target);
    void draw(const ToolContext& context, const Staging& stage, const Man& firer, const Man& target) const;

private:
    int rounds_for(const Man& firer) const;
    void show_ruling();

    std::optional<PieceId> target_;
    /// An smg hits little but by the weight of its burst.
    std::map<Weapon, int> rounds_{{Weapon::rifle, 1}, {Weapon::smg, 15}, {Weapon::revolver, 1}};
    std::optional<Sight> ruling_;
    ui::DicePrompt dice_;
};

} // namespace sandtable::skirmish
