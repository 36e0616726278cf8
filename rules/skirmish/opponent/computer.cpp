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

using Decisions = std::vector<Decision>;

Result<Decisions> play_awaited(Game& game, const Computer& order, Play& play) {
    const State& state = state_of(game);
    const auto moment = [&] { return std::pair(state.battle.stage, state.battle.phase_number()); };
    Decisions decisions;
    for (const auto start = moment(); moment() == start && awaits(state, order.side);) {
        decisions.push_back(decide(View(game, viewer_of(order.side)), order.side, order.level));
        if (const auto done = game.perform(explained(decisions.back()), play); !done) {
            return refused(done);
        }
    }
    return decisions;
}

/// Free play counts no actions, so they are counted here.
Result<Decisions> play_freely(Game& game, const Computer& order, Play& play) {
    std::vector<PieceId> acted;
    Decisions decisions;
    while (true) {
        State known = opponent::as_a_phase(View(game, viewer_of(order.side)).as<State>(), order.side, acted);
        const Decision decision =
            opponent::decide(std::move(known), order.side, order.level, opponent::fitted_weights);
        if (!decision.man) {
            return decisions;
        }
        if (const auto done = game.perform(explained(decision), play); !done) {
            return refused(done);
        }
        acted.push_back(*decision.man);
        decisions.push_back(decision);
    }
}

Result<Value> play_afresh(Game& game, const Computer& order, Play& play) {
    const State& state = state_of(game);
    const auto decisions = state.battle.stage == Stage::free_play ? play_freely(game, order, play)
                                                                  : play_awaited(game, order, play);
    return decisions.map([&](const Decisions& made) {
        Value::List commands;
        Value::List actions;
        std::ranges::transform(made, std::back_inserter(commands), &Decision::command);
        std::ranges::transform(made, std::back_inserter(actions), explained);
        play.settled = Value().set("actions", std::move(actions));
        return status_of(state).set("commands", std::move(commands));
    });
}

Result<Value> play_again(Game& game, std::span<const Value> actions, Play& play) {
    for (const Value& action : actions) {
        if (auto done = game.perform(action, play); !done) {
            return done;
        }
    }
    play.settled = {};
    return status_of(state_of(game));
}

} // namespace

Result<Value> conduct(Game& game, const Computer& order, Play& play) {
    return check_fighting(order.side)
        .and_then([&] { return check_awaited(state_of(game), order.side); })
        .and_then([&] {
            return order.actions ? play_again(game, *order.actions, play) : play_afresh(game, order, play);
        });
}

Result<Explain> check(const State& state, const Explain& order) {
    if (order.id && !find_piece(state.men, *order.id)) {
        return refuse("there is no man {}", in_quotes(order.id->text));
    }
    return order;
}

Value resolve(State& state, const Explain& order, Play& play) {
    Event why{.text = "Why: " + order.why,
              .audience = order.id ? find_piece(state.men, *order.id)->audience() : Audience::all()};
    const auto action = std::find_if(play.events.rbegin(), play.events.rend(), [&](const Event& event) {
        return order.id && event.about == order.id->text;
    });
    if (action == play.events.rend()) {
        play.report(std::move(why));
    } else {
        why.audience = why.audience & action->audience;
        play.events.insert(action.base(), std::move(why));
    }
    return {};
}

} // namespace sandtable::skirmish
