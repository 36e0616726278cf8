#include "rules/skirmish/opponent/deciding.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/opponent/levels.hpp"
#include "rules/skirmish/opponent/posting.hpp"
#include "rules/skirmish/opponent/reasons.hpp"
#include "rules/skirmish/opponent/strategy.hpp"
#include "rules/skirmish/opponent/teams.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish::opponent {
namespace {

std::optional<Choice> choice_at(Level level, const Fight& fight, const std::atomic<bool>& hurry) {
    return level == Level::random   ? random_choice(fight)
           : level == Level::greedy ? greedy_choice(fight)
                                    : strong_choice(fight, hurry);
}

std::optional<Decision> decision_of(const Fight& fight, const std::optional<Choice>& choice, Level level) {
    const std::optional<Value> command = choice ? command_for(fight, choice->action) : std::nullopt;
    if (!command) {
        return std::nullopt;
    }
    return Decision{*command, fight.ours.men[choice->action.man].man->id, advice_for(fight, choice->action),
                    level == Level::random ? "it was drawn by lot" : reason_for(fight, *choice)};
}

Decision fighting_for(const Situation& situation, Level level, const std::atomic<bool>& hurry) {
    const bool has_af = af_left(situation.state, situation.side) > 0;
    std::optional<Decision> retreat =
        level == Level::random ? std::nullopt : retreat_for(situation.state, situation.side);
    for (Group& group : has_af ? groups_of(situation) : std::vector<Group>()) {
        give_objectives(situation, group);
        const Fight fight = fight_of(situation, group);
        if (auto decision =
                decision_of(fight, retreat ? parting_shot(fight) : choice_at(level, fight, hurry), level)) {
            return std::move(*decision);
        }
    }
    if (retreat) {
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
    // The announced totals would tell it that a man is there whom it cannot see.
    known.battle.patrols[enemy_of(side)].in_fog = {};
    const Situation situation(known, side, weights);
    return known.battle.stage == Stage::deployment ? deployment_for(situation, level, hurry)
                                                   : fighting_for(situation, level, hurry);
}

} // namespace sandtable::skirmish::opponent
