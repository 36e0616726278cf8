#pragma once

#include "engine/dice/dice.hpp"
#include "rules/table/view.hpp"

#include <functional>

namespace sandtable::ui {

/// One prompt for all of an action's dice. Enter lets the program roll; digits typed at any time are real
/// dice.
class DicePrompt {
public:
    /// The dice that the action wants, given the faces so far.
    using Wanted = std::function<Result<std::vector<Die>>(std::span<const int>)>;

    struct Go {
        /// Empty if the program is to roll.
        std::optional<std::vector<int>> faces;
        /// The faces are only the first few, and the program rolls the others.
        bool roll_rest = false;
    };

    /// In a strip it keeps to one line, and does not say what each die is for.
    enum class Room { panel, strip };

    explicit DicePrompt(Room room = Room::panel) : room_(room) {}

    /// `verb` names the action: "Fire".
    std::optional<Go> show(std::string_view verb, const Wanted& wanted);

    /// The command with any typed dice in it, once the player has said go.
    std::optional<Value> show(std::string_view verb, const View& view, Value command);

    /// True if there was anything to clear.
    bool clear();

private:
    void take_keys();

    Room room_;
    std::string typed_;
};

} // namespace sandtable::ui
