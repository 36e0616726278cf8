#pragma once

#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

enum class Reaction { carries_on, face_up, face_down, killed };

constexpr auto names_of(Reaction /*tag*/) {
    return names("carries-on", "face-up", "face-down", "killed");
}

struct Wound {
    /// As rolled, even past the CE that he had.
    int loss = 0;
    int ce_left = 0;
    Reaction reaction = Reaction::carries_on;
    /// The d100; none for the dead.
    std::optional<int> reaction_roll;
};

/// The two dice whose product a hit costs.
struct WoundDice {
    int first = 0;
    int second = 0;

    int loss() const { return first * second; }
};

WoundDice roll_wound(std::string_view who, const Options& options, Dice& dice);
std::string to_text(const WoundDice& thrown, const Options& options);

/// Takes the loss off his CE and, if he lives, rolls his reaction.
Wound suffer(std::string_view who, int ce, int loss, Dice& dice);

/// "carries on", "falls face up", "is killed".
std::string_view to_text(Reaction reaction);
/// The reaction roll against its bands.
std::string reaction_working(const Wound& wound);

/// Changes the man and reports it, after the working that led to the loss.
void inflict(Man& man, const Wound& wound, std::vector<std::string> working, Play& play);

} // namespace sandtable::skirmish
