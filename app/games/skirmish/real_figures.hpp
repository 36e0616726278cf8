#pragma once

#include "app/games/skirmish/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"

namespace sandtable::skirmish {

/// For a player who has the battle on a real table too: each of the computer's actions shown until he has
/// copied it, its dice to roll, and any man nudged to where his figure stands.
class RealFigures {
public:
    /// The choices, folded away until they are asked for.
    void show_choices(ToolContext& context);
    /// The action to copy, the dice to roll, or how to nudge. False if there is none of those.
    bool show(ToolContext& context);
    static void draw(const ToolContext& context, const Staging& stage);
    std::optional<std::string> hint(const ToolContext& context) const;

    /// False unless it takes the gesture.
    bool press(const ToolContext& context, const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release(ToolContext& context);
    Value pending() const;
    bool cancel();

private:
    struct Grip {
        PieceId id;
        /// From the pointer to the man's centre.
        Point offset{};
        std::optional<Point> dragged_to;
    };

    bool is_open_ = false;
    bool is_nudging_ = false;
    std::optional<Grip> grip_;
    ui::DicePrompt dice_;
};

} // namespace sandtable::skirmish
