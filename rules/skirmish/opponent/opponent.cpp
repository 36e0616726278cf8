#include "rules/skirmish/opponent/opponent.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/marching.hpp"
#include "rules/skirmish/opponent/computer.hpp"
#include "rules/skirmish/opponent/deciding.hpp"
#include "rules/skirmish/turn.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {
namespace {

bool plays_a_side(const View& view) {
    const auto& computer = view.as<State>().computer;
    return computer.red || computer.blue;
}

Value take_a_side(const View& whole, bool plays) {
    if (plays == plays_a_side(whole)) {
        return {};
    }
    const Value players = command_of(plays ? Players{{std::nullopt, Level::strong}} : Players());
    // Fog is the usual way to play alone. A game that is under way keeps what it has.
    return whole.as<State>().battle.is_forming()
               ? as_one_step({players, options_command(Value().set("fog", plays))})
               : players;
}

std::optional<Side> side_to_move(const View& view) {
    const auto& state = view.as<State>();
    for (const Side side : both_sides) {
        if (state.computer[side] && awaits(state, side)) {
            return side;
        }
    }
    return std::nullopt;
}

Value next_move(const View& own, Side side, const std::atomic<bool>& hurry) {
    return explained(decide(own, side, *own.as<State>().computer[side], hurry));
}

/// A march goes on by itself, and a phase with nothing left in it ends.
Value forced_move(const View& own, Side side) {
    const auto& state = own.as<State>();
    if (!state.battle.is_on() || state.battle.acting != side) {
        return {};
    }
    const bool is_marching = state.battle.patrols[side].is_marching;
    if (is_marching && can_march(state, side)) {
        return command_of(March{side});
    }
    return is_marching || !can_still_act(state) ? command_of(EndPhase()) : Value();
}

} // namespace

Decision decide(const View& view, Side side, Level level, const std::atomic<bool>& hurry) {
    return opponent::decide(view.as<State>(), side, level, opponent::fitted_weights, hurry);
}

Value explained(const Decision& decision) {
    const auto is = [&](std::string_view verb) { return decision.command["do"] == Value(verb); };
    const Value why = command_of(Explain{decision.man, decision.why});
    if (is(Retreat::name) || is(Concede::name)) {
        // Nothing is logged after a battle's result.
        return as_one_step({why, decision.command});
    }
    return decision.man ? as_one_step({decision.command, why}) : decision.command;
}

Opposition opposition() {
    return {take_a_side, plays_a_side, side_to_move, next_move, forced_move};
}

} // namespace sandtable::skirmish
