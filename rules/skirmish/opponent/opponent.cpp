#include "rules/skirmish/opponent/opponent.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/ending.hpp"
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
    return command_of(plays ? Players{{std::nullopt, Level::strong}} : Players());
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

Value end_of_spent_phase(const View& own, Side side) {
    const auto& state = own.as<State>();
    return state.battle.is_on() && state.battle.acting == side && !can_still_act(state)
               ? command_of(EndPhase())
               : Value();
}

} // namespace

Decision decide(const View& view, Side side, Level level, const std::atomic<bool>& hurry) {
    return opponent::decide(view.as<State>(), side, level, opponent::fitted_weights, hurry);
}

Value explained(const Decision& decision) {
    const auto is = [&](std::string_view verb) { return decision.command["do"] == Value(verb); };
    if (!decision.man && !is(Retreat::name) && !is(Concede::name)) {
        return decision.command;
    }
    return as_one_step({decision.command, command_of(Explain{decision.man, decision.why})});
}

Opposition opposition() {
    return {take_a_side, plays_a_side, side_to_move, next_move, end_of_spent_phase};
}

} // namespace sandtable::skirmish
