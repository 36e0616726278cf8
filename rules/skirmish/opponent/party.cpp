#include "rules/skirmish/opponent/party.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/ending.hpp"

namespace sandtable::skirmish::opponent {

Party::Party(const Situation& situation, const Team& start, const Strength& start_strength)
    : team(&start), patrol(start_strength), af(start.af), af_to_come(start.af_to_come) {
    for (int man = 0; man < start.size; ++man) {
        const Fighter& fighter = start.men[man];
        Actor& actor = men[man] = {.ce = fighter.ce,
                                   .actions = fighter.actions,
                                   .actions_to_rise = fighter.actions_to_rise(),
                                   .hand = fighter.hand,
                                   .grenades = fighter.grenades,
                                   .loaded = fighter.loaded,
                                   .spare = fighter.spare};
        if (fighter.man) {
            actor.rises_in = fighter.man->tally.rises_in;
            actor.pending_loss = situation.pending_loss(*fighter.man, fighter.at);
            has_leader = has_leader || fighter.man->is_leader();
        }
    }
}

void Party::open_turn(int die) {
    const auto living =
        static_cast<int>(std::ranges::count_if(men, [](const Actor& man) { return man.ce > 0; }));
    af = af_for_phase(1, die, living);
    af_to_come = af_for_phase(2, die, living);
    is_wounded = false;
    renew_actions();
}

void Party::renew_actions() {
    for (Actor& man : men) {
        man.actions = actions_a_man;
    }
}

double Party::chance_of_retreat(const Options& options) const {
    if (!options.nerve_tests || !is_wounded || patrol.lost() <= steady_loss(patrol.starting_ce)) {
        return 0;
    }
    return 1 - nerve_chance(patrol.ce, patrol.starting_ce, has_leader, options) * 0.01;
}

int Party::chance_to_hit(int man, const Party& enemy, int target) const {
    const Threat& threat = team->threats[man][target];
    return enemy.men[target].has_fallen ? threat.chance_if_down : threat.chance;
}

Intent Party::best_shot(int man, const Party& enemy) const {
    Intent best;
    for (int target = 0; target < enemy.team->size; ++target) {
        const double worth = chance_to_hit(man, enemy, target) * 0.01 * enemy.men[target].worth.hit;
        best.target = worth > best.worth ? target : best.target;
        best.worth = std::max(best.worth, worth);
    }
    return best;
}

Intent Party::best_throw(int man, const Party& enemy) const {
    Intent best{.is_grenade = true};
    for (int target = 0; target < enemy.team->size; ++target) {
        const Threat& threat = team->threats[man][target];
        const double worth = (threat.blast + threat.splash) * enemy.men[target].worth.blast;
        best.target = worth > best.worth ? target : best.target;
        best.worth = std::max(best.worth, worth);
    }
    return best;
}

Intent Party::intent_of(int man, const Party& enemy, int phase_number) const {
    const Actor& actor = men[man];
    const int acts_in = actor.rises_in - std::max(0, actor.actions_to_rise - 1);
    if (actor.ce == 0 || actor.actions == 0 || acts_in > phase_number) {
        return {};
    }
    // Rising and loading serve for more than one shot.
    Intent shot = actor.loaded + actor.spare > 0 ? best_shot(man, enemy) : Intent();
    shot.rate = shot.worth / (1 + (actor.actions_to_rise + (actor.loaded == 0 ? 1 : 0)) / 2.0);
    if (actor.grenades == 0) {
        return shot;
    }
    // He is loath to pull the pin when he cannot throw at once.
    const bool is_left_holding = actor.hand == Hand::grenade && std::min(actor.actions, af) == 1;
    Intent lob = best_throw(man, enemy);
    lob.rate = lob.worth / (actor.actions_to_rise + actions_to_throw(actor.hand) * (is_left_holding ? 2 : 1));
    return lob.rate > shot.rate ? lob : shot;
}

} // namespace sandtable::skirmish::opponent
