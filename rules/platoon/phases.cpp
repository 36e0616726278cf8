#include "rules/platoon/phases.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::platoon {

Phase phase_after(const State& state) {
    const Phase& last = state.phase;
    if (last.number == 0) {
        const bool blue_is_keener = state.tallies.blue.morale > state.tallies.red.morale;
        return {.turn = last.turn, .number = 1, .side = blue_is_keener ? Side::blue : Side::red};
    }
    const auto sixes = std::ranges::count(last.dice, 6);
    return {.turn = last.turn + (sixes >= state.options.sixes_to_end_turn ? 1 : 0),
            .number = last.number + 1,
            .side = sixes >= state.options.sixes_to_keep_phase ? last.side : enemy_of(last.side)};
}

int command_dice_of(const State& state, Side side) {
    return state.tallies[side].command_dice.value_or(state.options.command_dice);
}

Result<Phase> check(const State& state, const NextPhase& order) {
    Phase next = phase_after(state);
    next.side = order.side.value_or(next.side);
    next.turn = order.turn.value_or(next.turn);
    return check_in_play(state, next.side).map([&] { return next; });
}

Value resolve(State& state, const Phase& next, Play& play) {
    const bool is_new_turn = next.turn != state.phase.turn;
    Phase& phase = state.phase = next;
    for (int left = command_dice_of(state, next.side); left > 0; --left) {
        phase.dice.push_back(play.dice.roll({purpose_for(next.side, "command-dice", "command dice")}));
    }
    std::ranges::sort(phase.dice);
    const auto earned = static_cast<int>(std::ranges::count(phase.dice, state.options.point_face));
    int& points = state.tallies[next.side].points;
    points = std::min(99, points + earned);

    std::vector<std::string> faces;
    std::ranges::transform(phase.dice, std::back_inserter(faces),
                           [](int face) { return std::to_string(face); });
    Event event{.text =
                    fmt::format("{}{}'s phase: {}", is_new_turn ? fmt::format("Turn {}. ", next.turn) : "",
                                title_of(next.side), joined(faces)),
                .audience = Audience::all()};
    if (earned > 0) {
        event.working.push_back(counted(earned, "Chain of Command point"));
    }
    if (const Phase following = phase_after(state);
        following.turn != next.turn || following.side == next.side) {
        event.working.emplace_back(following.turn != next.turn ? "the turn ends after it"
                                                               : "it has the next phase too");
    }
    play.report(std::move(event));
    return Value().set("phase", encode(phase));
}

} // namespace sandtable::platoon
