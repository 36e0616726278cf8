#include "rules/skirmish/opponent/computer.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/opponent/deciding.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

const State& state_of(const Game& game) {
    return *std::any_cast<const State*>(game.state());
}

Result<> check_awaited(const State& state, Side side) {
    if (state.battle.stage == Stage::free_play || awaits(state, side)) {
        return {};
    }
    switch (state.battle.stage) {
    case Stage::muster: return refuse("{} has chosen its patrol already", title_of(side));
    case Stage::deployment: return refuse("{} has deployed already", title_of(side));
    case Stage::fighting:
        return refuse("{} cannot act: it is {}'s phase", title_of(side), title_of(state.battle.acting));
    default: return check_battle_is_on(state);
    }
}

Result<Value::List> play_awaited(Game& game, const Computer& order, Play& play) {
    const State& state = state_of(game);
    const auto moment = [&] { return std::pair(state.battle.stage, state.battle.phase_number()); };
    Value::List commands;
    for (const auto start = moment(); moment() == start && awaits(state, order.side);) {
        const Decision decision = decide(View(game, viewer_of(order.side)), order.side, order.level);
        if (const auto done = game.perform(explained(decision), play); !done) {
            return refused(done);
        }
        commands.push_back(decision.command);
    }
    return commands;
}

/// Free play counts no actions, so they are counted here.
Result<Value::List> play_freely(Game& game, const Computer& order, Play& play) {
    std::vector<PieceId> acted;
    Value::List commands;
    while (true) {
        State known = opponent::as_a_phase(View(game, viewer_of(order.side)).as<State>(), order.side, acted);
        const Decision decision =
            opponent::decide(std::move(known), order.side, order.level, opponent::fitted_weights);
        if (!decision.man) {
            return commands;
        }
        if (const auto done = game.perform(explained(decision), play); !done) {
            return refused(done);
        }
        acted.push_back(*decision.man);
        commands.push_back(decision.command);
    }
}

} // namespace

Result<Value> conduct(Game& game, const Computer& order, Play& play) {
    const State& state = state_of(game);
    return check_fighting(order.side)
        .and_then([&] { return check_awaited(state, order.side); })
        .and_then([&] {
            return state.battle.stage == Stage::free_play ? play_freely(game, order, play)
                                                          : play_awaited(game, order, play);
        })
        .map([&](Value::List commands) { return status_of(state).set("commands", std::move(commands)); });
}

Result<Explain> check(const State& state, const Explain& order) {
    if (order.id && !find_piece(state.men, *order.id)) {
        return refuse("there is no man {}", in_quotes(order.id->text));
    }
    return order;
}

Value resolve(State& state, const Explain& order, Play& play) {
    play.report({.text = "Why: " + order.why,
                 .audience = order.id ? find_piece(state.men, *order.id)->audience() : Audience::all()});
    return {};
}

} // namespace sandtable::skirmish
