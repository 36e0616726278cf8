#pragma once

#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

// An aid for keeping the phase and the turn. What the command dice allow is the core rulebook's to say.

/// The one that follows, as far as the dice that are showing settle it. It has no dice yet.
Phase phase_after(const State& state);
int command_dice_of(const State& state, Side side);

/// Starts the next phase, and rolls its command dice.
struct NextPhase {
    static constexpr std::string_view name = "phase";
    /// The players' own word on these two.
    std::optional<Side> side;
    std::optional<int> turn;

    static void fields(auto field) {
        field("side", &NextPhase::side);
        field("turn", &NextPhase::turn, {.min = 1, .max = 9999});
    }
};

Result<Phase> check(const State& state, const NextPhase& order);
Value resolve(State& state, const Phase& next, Play& play);

} // namespace sandtable::platoon
