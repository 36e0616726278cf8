#pragma once

#include "app/host/seated.hpp"
#include "engine/data/text.hpp"

namespace sandtable {

/// The fields that any command may carry beside its own.
struct Envelope {
    std::string verb;
    std::optional<std::vector<int>> dice;
    bool roll_rest = false;
    /// Whose view the dice were typed for.
    Viewer dice_as = Viewer::umpire;
    bool odds = false;
    Seat seat;

    bool is(std::string_view name) const { return same_name(verb, name); }
    std::optional<GivenDice> given_dice() const {
        return dice ? std::optional(GivenDice{*dice, roll_rest}) : std::nullopt;
    }

    static void fields(auto field) {
        field("do", &Envelope::verb, {.required = true});
        field("dice", &Envelope::dice);
        field("roll_rest", &Envelope::roll_rest);
        field("dice_as", &Envelope::dice_as);
        field("odds", &Envelope::odds);
        field("seat", &Envelope::seat);
    }
};

/// Leaves only the command's own fields behind.
Result<Envelope> take_envelope(Value& command);

} // namespace sandtable
