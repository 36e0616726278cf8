#include "rules/skirmish/opponent/computer.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/opponent/opponent.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {

Result<Value> conduct(Game& game, const Computer& order, Play& play) {
    const State& state = *std::any_cast<const State*>(game.state());
    if (const auto fighting = check_fighting(order.side); !fighting) {
        return refused(fighting);
    }
    if (!awaits(state, order.side)) {
        return refuse("play is not waiting for {}", title_of(order.side));
    }
    const auto moment = [&] { return std::pair(state.battle.stage, state.battle.phase_number()); };
    Value::List commands;
    for (const auto start = moment(); moment() == start && awaits(state, order.side);) {
        const Decision decision = decide(View(game, viewer_of(order.side)), order.side, order.level);
        if (const auto done = game.perform(explained(decision), play); !done) {
            return refused(done);
        }
        commands.push_back(decision.command);
    }
    return status_of(state).set("commands", std::move(commands));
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
