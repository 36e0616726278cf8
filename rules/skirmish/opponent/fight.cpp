#include "rules/skirmish/opponent/fight.hpp"

#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// A man whose best shot is worth less has no reason to stay where he is.
constexpr double fair_shot = 6;

Threat threat_of(const Situation& situation, const Fighter& firer, const Fighter& target) {
    const Options& options = situation.state.options;
    const Line& line = situation.survey.line(firer.spot, target.spot);
    Threat threat{.blast = firer.grenades > 0 ? static_cast<float>(line.blast) : 0};
    const int loaded =
        firer.loaded > 0 ? firer.loaded : std::min(firer.spare, magazine_of(firer.weapon, options));
    if (line.sight != Sight::blocked && loaded > 0) {
        const auto chance_with = [&](int rounds) {
            return hit_sum(firer.weapon, line.range, rounds, {target.pose, line.sight == Sight::cover},
                           options)
                .chance;
        };
        threat.rounds = situation.burst(firer.weapon, loaded, chance_with(1));
        threat.chance = chance_with(threat.rounds);
    }
    return threat;
}

void measure_crowding(const Survey& survey, Team& team) {
    // Scatter carries a burst past its own radius.
    constexpr double reach = blast_radius.units() * 1.4;
    for (Fighter& fighter : team.men) {
        fighter.crowding = 0;
    }
    for (int first = 0; first < team.size; ++first) {
        for (int second = first + 1; second < team.size; ++second) {
            const Length apart = distance(survey.at(team.men[first].spot), survey.at(team.men[second].spot));
            const double nearness = std::max(0.0, 1 - apart.units() / reach);
            team.men[first].crowding += nearness * nearness;
            team.men[second].crowding += nearness * nearness;
        }
    }
}

void measure_threats(Fight& fight, int man) {
    for (int enemy = 0; enemy < fight.theirs.size; ++enemy) {
        const Fighter& ours = fight.ours.men[man];
        const Fighter& theirs = fight.theirs.men[enemy];
        fight.ours.threats[man][enemy] = threat_of(*fight.situation, ours, theirs);
        fight.theirs.threats[enemy][man] = threat_of(*fight.situation, theirs, ours);
    }
}

} // namespace

void Fight::take(const Action& action) {
    Fighter& fighter = ours.men[action.man];
    --fighter.actions;
    --ours.af;
    switch (action.kind) {
    case Action::Kind::fire: fighter.loaded -= action.rounds; break;
    case Action::Kind::lob:
        fighter.hand = Hand::empty;
        --fighter.grenades;
        break;
    case Action::Kind::pull_pin: fighter.hand = Hand::pin_out; return;
    case Action::Kind::take_out: fighter.hand = Hand::grenade; return;
    case Action::Kind::load:
        fighter.loaded += action.rounds;
        fighter.spare -= action.rounds;
        break;
    case Action::Kind::roll_over: fighter.pose = Pose::face_up; return;
    case Action::Kind::pose: fighter.pose = action.pose; break;
    case Action::Kind::move:
        fighter.spot = action.to;
        ++fighter.moves;
        measure_crowding(situation->survey, ours);
        break;
    }
    measure_threats(*this, action.man);
}

void Fight::survey() {
    measure_crowding(situation->survey, ours);
    measure_crowding(situation->survey, theirs);
    for (int man = 0; man < ours.size; ++man) {
        measure_threats(*this, man);
    }
}

void Fight::survey(int man) {
    measure_crowding(situation->survey, ours);
    measure_threats(*this, man);
}

bool Fight::has_room(int man, Spot spot) const {
    const Man& mover = *ours.men[man].man;
    const Point at = situation->survey.at(spot);
    const auto is_in_way = [&](const Man& other, Point other_at) {
        const Length apart = (mover.base.width + other.base.width) / 2;
        return &other != &mover && !within(apart, distance(at, other_at));
    };
    for (int other = 0; other < ours.size; ++other) {
        if (const Fighter& fighter = ours.men[other];
            fighter.moves > 0 && is_in_way(*fighter.man, situation->survey.at(fighter.spot))) {
            return false;
        }
    }
    // The men of a plan may act in any order, so nobody counts on a place that another is leaving.
    return situation->state.battle.is_forming() ||
           std::ranges::none_of(situation->state.men, [&](const Man& other) {
               return !other.is_dead() && is_in_way(other, other.at);
           });
}

double Fight::best_shot(int man) const {
    double best = 0;
    for (int enemy = 0; enemy < theirs.size; ++enemy) {
        best = std::max(best, shot_worth(ours.threats[man][enemy], theirs.men[enemy]));
    }
    return best;
}

double Fight::best_throw(int man) const {
    double best = 0;
    for (int enemy = 0; enemy < theirs.size; ++enemy) {
        best = std::max(best, throw_worth(ours.threats[man][enemy], theirs.men[enemy]));
    }
    return best;
}

double Fight::exposure(int man) const {
    int best = 0;
    for (int enemy = 0; enemy < theirs.size; ++enemy) {
        best = std::max(best, theirs.threats[enemy][man].chance);
    }
    return best * 0.01;
}

double Fight::pin_risk(int man) const {
    const Fighter& fighter = ours.men[man];
    if (fighter.hand != Hand::pin_out) {
        return 0;
    }
    return situation->weights.shots_at_pin * exposure(man) * (fighter.pin_hit_worth - fighter.hit_worth);
}

double Fight::footing(int man) const {
    const Fighter& fighter = ours.men[man];
    const Point at = situation->survey.at(fighter.spot);
    double worth = 0;
    if (fighter.moves > 0) {
        // Nobody is to crawl across the table.
        const double progress = fighter.objective->progress_at(at, fighter.moves);
        worth += situation->progress * (fighter.man->pose == Pose::prone && fighter.pose == Pose::prone
                                            ? std::min(0.0, progress)
                                            : progress);
    }
    if (fighter.pose != Pose::standing && !fighter.objective->way.empty() && best_shot(man) < fair_shot) {
        worth -= situation->progress;
    }
    const bool is_empty = fighter.loaded == 0 && fighter.spare > 0;
    worth -= situation->weights.readiness * (fighter.actions_to_rise() + static_cast<int>(is_empty));
    if (!situation->state.battle.dropped.empty()) {
        worth -= situation->loss_worth(fighter.man->ce, situation->pending_loss(*fighter.man, at));
    }
    return worth;
}

} // namespace sandtable::skirmish::opponent
