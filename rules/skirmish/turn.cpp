#include "rules/skirmish/turn.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/marching.hpp"
#include "rules/skirmish/scoring.hpp"
#include "rules/skirmish/secrecy.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::skirmish {
namespace {

void open_phase(State& state, int phase) {
    state.battle.phase = phase;
    state.battle.acting = state.battle.first;
    for (Man& man : state.men) {
        man.tally.spent = 0;
        man.actions = phase == 1 || state.options.limit_is_per_phase ? 0 : man.actions;
    }
}

std::string af_split(int die, const Strength& patrol) {
    return fmt::format("{} AF in the first phase and {} in the second", af_for_phase(1, die, patrol.af),
                       af_for_phase(2, die, patrol.af));
}

void open_turn(State& state, Play& play) {
    Battle& battle = state.battle;
    ++battle.turn;
    for (Man& man : state.men) {
        man.tally.gave_af = !man.is_dead();
    }
    Event event{.audience = Audience::all()};
    for (const Side side : both_sides) {
        const int die = play.dice.roll({purpose_for(side, "af", "AF"), 10});
        battle.patrols[side].die = die;
        battle.patrols[side].extra_af = 0;
        const std::string split =
            state.options.fog ? "" : ", so " + af_split(die, announced_strength(state, side));
        event.working.push_back(fmt::format("{}'s d10: {}{}", title_of(side), die, split));
    }
    const int lead = battle.patrols.red.die - battle.patrols.blue.die;
    const Side higher = lead > 0 ? Side::red : Side::blue;
    battle.first = lead == 0 ? enemy_of(battle.first) : higher;
    event.text = fmt::format("Turn {}: {} acts first{}", battle.turn, title_of(battle.first),
                             lead == 0 ? " on the tie (house rule)" : "");
    play.report(std::move(event));
    for (const Side side : both_sides) {
        if (const Audience audience = audience_of(state, side); audience != Audience::all()) {
            play.report({.text = fmt::format("{}{} has {}", state.options.fog ? "" : "With its hidden men, ",
                                             title_of(side),
                                             af_split(battle.patrols[side].die, strength_of(state, side))),
                         .audience = audience});
        }
    }
    open_phase(state, 1);
}

/// One burst may fell a man who holds another.
void burst_dropped_grenades(State& state, Play& play) {
    std::vector<DroppedGrenade>& dropped = state.battle.dropped;
    while (state.battle.is_on() && !dropped.empty()) {
        const Point at = dropped.front().at;
        dropped.erase(dropped.begin());
        resolve(state, blast_at(state, at, nullptr), play);
        settle(state, play);
    }
}

void bleed(State& state, Play& play) {
    for (Man& man : state.men) {
        if (!man.is_bleeding()) {
            continue;
        }
        const int loss = std::min(bleeding_loss, man.ce);
        man.ce -= loss;
        Event event{.text = fmt::format("{} bleeds, and is down to {} CE", man.label(), man.ce),
                    .audience = man.audience(),
                    .cues = {Cue::caption(man.at, fmt::format("−{}, bleeding", loss))}};
        if (man.is_dead()) {
            event.brief = event.text = man.label() + " bleeds to death";
            state.battle.casualties.push_back(
                {state.battle.turn, man.id, Cause::bleeding, {}, loss, true, man.audience()});
        }
        play.report(std::move(event));
    }
    settle(state, play);
}

void close_phase(State& state, Play& play) {
    burst_dropped_grenades(state, play);
    if (state.battle.is_on()) {
        bleed(state, play);
        burst_dropped_grenades(state, play);
    }
    if (state.battle.is_on() && state.battle.phase == 2) {
        judge_turn(state, play);
    }
}

/// From one side's part of a phase to the next.
void pass_on(State& state, Play& play) {
    Battle& battle = state.battle;
    const int unused = af_left(state, battle.acting);
    battle.patrols[battle.acting].extra_af = state.options.af_carry_over ? unused : 0;
    if (battle.acting == battle.first) {
        battle.acting = enemy_of(battle.first);
        return;
    }
    close_phase(state, play);
    if (battle.is_on() && battle.phase == 1) {
        open_phase(state, 2);
    } else if (battle.is_on()) {
        open_turn(state, play);
    }
}

/// To pass over a side with no AF would tell of deaths that its enemy has not seen.
bool has_a_part(const State& state) {
    const Battle& battle = state.battle;
    return af_left(state, battle.acting) > 0 ||
           (state.options.fog && af_for_phase(battle.phase, battle.patrols[battle.acting].die,
                                              announced_strength(state, battle.acting).af) > 0);
}

void drop_grenade(State& state, Man& man, Play& play) {
    man.hand = Hand::empty;
    --man.grenades;
    state.battle.dropped.push_back({man.at, man.audience()});
    play.report(
        {.text = man.label() + " drops a live grenade, which bursts at the end of the phase (house rule)",
         .audience = man.audience(),
         .brief = "he drops a live grenade"});
}

void fit_magazine(Man& man, const Options& options, Play& play) {
    const int magazine = magazine_of(man.weapon, options);
    if (man.rounds_loaded() > magazine) {
        play.report_about(man.id.text, {.text = fmt::format("{}'s {} holds only {}", man.label(),
                                                            name_of(man.weapon), counted(magazine, "round")),
                                        .audience = own_audience(man.side)});
    }
    man.loaded = std::min(man.loaded.value_or(magazine), magazine);
}

} // namespace

Result<Begin> check(const State& state, const Begin& order) {
    if (state.battle.is_on()) {
        return refuse("the battle has begun already");
    }
    if (state.campaign.exists() && state.battle.stage != Stage::deployment) {
        return refuse("{}", state.battle.stage == Stage::muster ? "both patrols must be chosen first"
                                                                : "the battle is over");
    }
    for (const Side side : both_sides) {
        if (strength_of(state, side).men == 0) {
            return refuse("{} has no living man on the table", title_of(side));
        }
    }
    return order;
}

Value resolve(State& state, const Begin& /*order*/, Play& play) {
    const Battle formed = state.battle.stage == Stage::deployment ? state.battle : Battle();
    clear_battle(state, Stage::fighting);
    for (const Side side : both_sides) {
        state.battle.patrols[side].zone = formed.patrols[side].zone;
    }
    state.battle.mission = formed.mission;
    if (const Man* courier = courier_of(state)) {
        state.battle.mission.courier = courier->id;
    }
    settle(state, play);
    open_turn(state, play);
    return status_of(state);
}

Result<EndPhase> check(const State& state, const EndPhase& order) {
    return check_battle_is_on(state).map([&] { return order; });
}

Value resolve(State& state, const EndPhase& /*order*/, Play& play) {
    const Battle& battle = state.battle;
    play.report({.text = fmt::format("{} ends its {} phase", title_of(battle.acting),
                                     battle.phase == 1 ? "first" : "second"),
                 .audience = Audience::all()});
    do {
        pass_on(state, play);
    } while (battle.is_on() && !has_a_part(state));
    return status_of(state);
}

Result<FreePlay> check(const State& state, const FreePlay& order) {
    if (state.campaign.exists()) {
        return refuse("a campaign's battles cannot be played without turns");
    }
    return state.battle.stage == Stage::free_play ? refuse("this is free play already")
                                                  : Result<FreePlay>(order);
}

Value resolve(State& state, const FreePlay& /*order*/, Play& play) {
    clear_battle(state, Stage::free_play);
    state.computer = {};
    play.report({.text = "Free play: any man may now act at any time", .audience = Audience::all()});
    return {};
}

Result<Players> check(const State& /*state*/, const Players& order) {
    return order;
}

Value resolve(State& state, const Players& order, Play& play) {
    const auto who = [](std::optional<Level> level) {
        return level ? fmt::format("the computer ({})", name_of(*level)) : "a person";
    };
    state.computer = {order.red, order.blue};
    play.report({.text = fmt::format("Red is played by {}, and Blue by {}", who(order.red), who(order.blue)),
                 .audience = Audience::all()});
    return {};
}

bool awaits(const State& state, Side side) {
    switch (state.battle.stage) {
    case Stage::muster: return state.campaign.is_on() && !state.campaign.platoons[side].has_chosen;
    case Stage::deployment: return !state.battle.patrols[side].deployed;
    case Stage::fighting: return state.battle.acting == side;
    default: return false;
    }
}

void clear_battle(State& state, Stage stage) {
    state.battle = {.stage = stage};
    for (Man& man : state.men) {
        man.actions = 0;
        man.tally = {};
        man.destination.reset();
    }
}

Value status_of(const State& state) {
    const Battle& battle = state.battle;
    Value status = Value().set("stage", encode(battle.stage));
    if (battle.is_on()) {
        status.set("turn", battle.turn)
            .set("phase", battle.phase)
            .set("acting", encode(battle.acting))
            .set("af", af_left(state, battle.acting));
    }
    return battle.verdict ? status.merge(encode(*battle.verdict)) : status;
}

void settle(State& state, Play& play) {
    for (Man& man : state.men) {
        fit_magazine(man, state.options, play);
        man.hand = man.grenades == 0 ? Hand::empty : man.hand;
        if (!state.battle.is_on()) {
            continue;
        }
        man.tally.starting_ce = man.tally.starting_ce.value_or(man.ce);
        if (man.hand == Hand::pin_out && (man.is_dead() || man.is_down()) && state.options.grenades_drop) {
            drop_grenade(state, man, play);
        }
    }
    judge_losses(state, play);
    halt_at_contact(state);
}

} // namespace sandtable::skirmish
