#include "rules/skirmish/action_factors.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/posture.hpp"

namespace sandtable::skirmish {
namespace {

/// It goes below nothing if the host takes away men whose AF have been spent.
int balance_of(const State& state, Side side) {
    const Patrol& patrol = state.battle.patrols[side];
    const Strength strength = strength_of(state, side);
    return af_for_phase(state.battle.phase, patrol.die, strength.af) + patrol.extra_af - strength.spent;
}

bool has_had_its_part(const Battle& battle, Side side) {
    return side == battle.first && side != battle.acting;
}

} // namespace

int af_left(const State& state, Side side) {
    const Battle& battle = state.battle;
    return battle.is_on() && !has_had_its_part(battle, side) ? std::max(0, balance_of(state, side)) : 0;
}

int af_to_come(const State& state, Side side) {
    const Battle& battle = state.battle;
    if (!battle.is_on() || battle.phase != 1) {
        return 0;
    }
    const Patrol& patrol = battle.patrols[side];
    const int carried = has_had_its_part(battle, side) ? patrol.extra_af : 0;
    return af_for_phase(2, patrol.die, strength_of(state, side).af) + carried;
}

Result<> check_battle_is_on(const State& state) {
    if (state.battle.is_on()) {
        return {};
    }
    return refuse("the battle {}", state.battle.stage == Stage::over ? "is over" : "has not begun");
}

Result<const Man*> acting_man(const State& state, const PieceId& id) {
    auto living = living_man(state, id);
    if (!living || state.battle.stage == Stage::free_play) {
        return living;
    }
    return check_battle_is_on(state).and_then([&]() -> Result<const Man*> {
        const Man& man = **living;
        if (man.side != state.battle.acting) {
            return refuse("{} cannot act: it is {}'s phase", man.label(), title_of(state.battle.acting));
        }
        if (af_left(state, man.side) == 0) {
            return refuse("{} has no AF left, and must end the phase", title_of(man.side));
        }
        if (actions_left(man) == 0) {
            return refuse("{} has had his two actions this {}", man.label(),
                          state.options.limit_is_per_phase ? "phase" : "turn");
        }
        return &man;
    });
}

Result<const Man*> able_man(const State& state, const PieceId& id) {
    auto man = acting_man(state, id);
    if (man && (*man)->is_down()) {
        return refuse("{} is knocked down and must rise first", (*man)->label());
    }
    return man;
}

Result<const Man*> man_with_free_hands(const State& state, const PieceId& id) {
    auto man = able_man(state, id);
    if (man && (*man)->hand == Hand::pin_out && state.options.pin_fills_hands) {
        return refuse("{} holds a live grenade, and must throw it first", (*man)->label());
    }
    return man;
}

void spend_action(State& state, Man& man) {
    if (state.battle.is_on()) {
        state.battle.patrols[man.side].is_marching = false;
        ++man.actions;
        ++man.tally.spent;
    }
}

void take_action(State& state, Man& man, std::string_view does, Play& play) {
    spend_action(state, man);
    Event event{.text = fmt::format("{} {}", man.label(), does), .audience = man.audience()};
    if (state.battle.is_on()) {
        event.cues = {Cue::caption(man.at, capitalised(std::string(does)))};
    }
    play.report_about(man.id.text, std::move(event));
}

bool can_still_act(const State& state) {
    return state.battle.is_on() && std::ranges::any_of(state.men, [&](const Man& man) {
               return able_man(state, man.id) || check(state, RollOver{man.id}) ||
                      check(state, ChangePose{man.id, Pose::prone});
           });
}

Result<SetAf> check(const State& state, const SetAf& order) {
    return check_battle_is_on(state).map([&] { return order; });
}

Value resolve(State& state, const SetAf& order, Play& play) {
    const Side side = state.battle.acting;
    play.report({.text = fmt::format("The host changes {}'s AF", title_of(side)),
                 .working = {fmt::format("left in this phase: {} → {}", af_left(state, side), order.left)},
                 .audience = audience_of(state, side)});
    state.battle.patrols[side].extra_af += order.left - balance_of(state, side);
    return {};
}

} // namespace sandtable::skirmish
