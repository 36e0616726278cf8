#include "rules/skirmish/opponent/deciding.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/opponent/beliefs.hpp"
#include "rules/skirmish/opponent/commands.hpp"
#include "rules/skirmish/opponent/levels.hpp"
#include "rules/skirmish/opponent/posting.hpp"
#include "rules/skirmish/opponent/reasons.hpp"
#include "rules/skirmish/opponent/strategy.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// The placings of unseen enemies that strong plays its scripts out against.
constexpr int strong_pictures = 12;

std::vector<Script> choices_at(Level level, std::span<const Fight> pictures, const std::atomic<bool>& hurry) {
    if (level == Level::strong) {
        return strong_choices(pictures, hurry);
    }
    return level == Level::random ? random_choices(pictures.front()) : greedy_choices(pictures.front());
}

std::optional<Decision> action_for(const Situation& situation, std::span<const Man* const> group, Level level,
                                   const std::atomic<bool>& hurry) {
    const std::vector<Fight> pictures =
        pictures_of(situation, group, level == Level::strong ? strong_pictures : 1);
    const Fight& fight = pictures.front();
    for (const Script& choice : choices_at(level, pictures, hurry)) {
        if (std::optional<Value> command = command_for(fight, *choice.first)) {
            return Decision{std::move(*command), group[choice.first->man]->id,
                            advice_for(fight, *choice.first),
                            level == Level::random ? "it was drawn by lot" : reason_for(fight, choice)};
        }
    }
    return std::nullopt;
}

Decision fighting_for(const State& state, Side side, Level level, const Weights& weights,
                      const std::atomic<bool>& hurry) {
    const bool has_af = af_left(state, side) > 0;
    for (const std::vector<const Man*>& group :
         has_af ? groups_of(state, side) : std::vector<std::vector<const Man*>>()) {
        if (auto decision =
                action_for(Situation(state, side, weights, group.front()->at), group, level, hurry)) {
            return std::move(*decision);
        }
    }
    if (std::optional<Decision> retreat = level == Level::random ? std::nullopt : retreat_for(state, side)) {
        return std::move(*retreat);
    }
    return {command_of(EndPhase()),
            {},
            "End the phase",
            has_af ? "nothing else is worth an AF" : "there are no AF left"};
}

} // namespace

State as_a_phase(State known, Side side, std::span<const PieceId> acted) {
    // With no die, all the AF are for the second phase.
    known.battle = {.stage = Stage::fighting, .turn = 1, .phase = 2, .first = enemy_of(side), .acting = side};
    known.options.by_eye = false;
    for (Man& man : known.men) {
        man.actions = static_cast<int>(std::ranges::count(acted, man.id));
        man.tally = {.starting_ce = man.ce, .gave_af = !man.is_dead(), .spent = man.actions};
    }
    return known;
}

Decision decide(State known, Side side, Level level, const Weights& weights, const std::atomic<bool>& hurry) {
    if (known.battle.stage == Stage::muster) {
        return muster_for(known, side, level);
    }
    if (known.battle.stage == Stage::free_play) {
        known = as_a_phase(std::move(known), side, {});
    }
    return known.battle.stage == Stage::deployment ? deployment_for(known, side)
                                                   : fighting_for(known, side, level, weights, hurry);
}

} // namespace sandtable::skirmish::opponent
