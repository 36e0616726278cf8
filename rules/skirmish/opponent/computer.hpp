#pragma once

#include "rules/skirmish/state.hpp"
#include "rules/table/game.hpp"

namespace sandtable::skirmish {

/// The computer plays whatever play awaits from a side: its phase, its deployment or its choice of patrol. In
/// free play it plays one phase, with an AF for each living man.
struct Computer {
    static constexpr std::string_view name = "computer";
    Side side = Side::red;
    Level level = Level::strong;
    /// What it did, once that is on record. A correction does these again, and does not think afresh.
    std::optional<std::vector<Value>> actions;

    static void fields(auto field) {
        field("side", &Computer::side, {.required = true});
        field("level", &Computer::level);
        field("actions", &Computer::actions);
    }
};

Result<Value> conduct(Game& game, const Computer& order, Play& play);

/// Puts the reason for an action in the log. In the action's own step it follows the action, for those who
/// saw that.
struct Explain {
    static constexpr std::string_view name = "explain";
    std::optional<PieceId> id;
    std::string why;

    static void fields(auto field) {
        field("id", &Explain::id);
        field("why", &Explain::why, {.required = true, .longest = 500});
    }
};

Result<Explain> check(const State& state, const Explain& order);
Value resolve(State& state, const Explain& order, Play& play);

} // namespace sandtable::skirmish
