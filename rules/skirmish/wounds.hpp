#pragma once

#include "engine/dice/odds.hpp"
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

WoundDice roll_wound(const Subject& who, const Options& options, Dice& dice);
std::string to_text(const WoundDice& thrown, const Options& options);

/// The numbers above his CE are split in two, the odd one going to the lower part.
constexpr int highest_face_up(int ce) {
    return ce + (100 - ce + 1) / 2;
}

/// What a survivor does, for a d100.
constexpr Reaction reaction_to(int ce_left, int roll) {
    if (roll <= ce_left) {
        return Reaction::carries_on;
    }
    return roll <= highest_face_up(ce_left) ? Reaction::face_up : Reaction::face_down;
}

/// Takes the loss off his CE and, if he lives, rolls his reaction.
Wound suffer(const Subject& who, int ce, int loss, Dice& dice);

/// "carries on", "falls face up", "is killed".
std::string_view to_text(Reaction reaction);
/// The reaction roll against its bands.
std::string reaction_working(const Wound& wound);

/// He cannot lose more than he has.
double mean_loss(const Odds<int>& losses, const Man& man);

/// What dealt a wound.
struct Blow {
    Cause cause = Cause::bullet;
    std::optional<PieceId> by;
    /// The arithmetic that led to the loss.
    std::string working;
};

/// Changes the man and reports it.
void inflict(Battle& battle, Man& man, const Wound& wound, const Blow& blow, Play& play);

} // namespace sandtable::skirmish
