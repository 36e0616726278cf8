#include "rules/skirmish/opponent/levels.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// A grenade's worth is shared among the actions that it still needs.
double gain_from(const Fight& before, const Action& action) {
    if (action.is_attack()) {
        return action.worth;
    }
    const int man = action.man;
    const int actions_needed = actions_to_throw(before.ours.men[man].hand);
    if (action.kind == Action::Kind::take_out) {
        return before.best_throw(man) / actions_needed;
    }
    Fight after = before;
    after.take(action);
    if (action.kind == Action::Kind::pull_pin) {
        const bool throws_at_once = after.ours.af > 0 && after.ours.men[man].actions > 0;
        return action.worth / actions_needed - (throws_at_once ? 0 : after.pin_risk(man));
    }
    return standing_of(after, man) - standing_of(before, man);
}

} // namespace

double standing_of(const Fight& fight, int man) {
    const Situation& situation = *fight.situation;
    const Fighter& fighter = fight.ours.men[man];
    const double rising = fighter.actions_to_rise();
    const double gives = std::max(fight.best_shot(man) / (1 + (rising + (fighter.loaded == 0 ? 1 : 0)) / 2),
                                  fight.best_throw(man) / (rising + actions_to_throw(fighter.hand)));
    double takes = fight.exposure(man) * fighter.worth.hit;
    for (int enemy = 0; enemy < fight.theirs.size; ++enemy) {
        const double blast = throw_worth(fight.theirs.threats[enemy][man], fighter);
        takes = std::max(takes, blast / actions_to_throw(fight.theirs.men[enemy].hand));
    }
    return situation.weights.stay * (gives - situation.caution * takes) + fight.footing(man);
}

std::optional<Choice> greedy_choice(const Fight& fight) {
    std::optional<Choice> best;
    double most = fight.situation->weights.effort;
    for (int man = 0; man < fight.ours.size; ++man) {
        for (const Action& action : actions_of(fight, man)) {
            if (const double gain = gain_from(fight, action); gain > most) {
                best = {action};
                most = gain;
            }
        }
    }
    return best;
}

std::optional<Choice> parting_shot(const Fight& fight) {
    std::optional<Choice> best;
    double most = fight.situation->weights.effort;
    for (int man = 0; man < fight.ours.size; ++man) {
        const bool has_two_actions = std::min(fight.ours.af, fight.ours.men[man].actions) >= 2;
        for (const Action& action : actions_of(fight, man)) {
            const bool does_harm =
                action.is_attack() || (action.kind == Action::Kind::pull_pin && has_two_actions);
            if (const double gain = does_harm ? gain_from(fight, action) : 0; gain > most) {
                best = {action};
                most = gain;
            }
        }
    }
    return best;
}

} // namespace sandtable::skirmish::opponent
