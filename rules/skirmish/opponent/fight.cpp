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
    Threat threat{.blast = firer.grenades > 0 ? line.lob.mean_loss : 0};
    const int loaded =
        firer.loaded > 0 ? firer.loaded : std::min(firer.spare, magazine_of(firer.weapon, options));
    if (line.sight != Sight::blocked && loaded > 0) {
        const auto chance_with = [&](int rounds, Pose pose) {
            return hit_sum(firer.weapon, line.range, rounds, {pose, line.sight == Sight::cover}, options)
                .chance;
        };
        threat.rounds = situation.burst(firer.weapon, loaded, chance_with(1, target.pose));
        threat.chance = chance_with(threat.rounds, target.pose);
        threat.chance_if_down = chance_with(threat.rounds, Pose::face_up);
    }
    return threat;
}

/// What a throw at one man does to another, as a share of what a throw at that one would. It is a smooth fit
/// to the true odds: a throw scatters far along its line, and not at all across it.
double share_of_throw(Point flight, Point offset, const Options& options) {
    constexpr double reach = (blast_radius + Shape().width / 2).units();
    // The variances of d10 − d10, and of the blast itself.
    constexpr double error_variance = 16.5;
    constexpr double blast_variance = 3;
    const double length = glm::length(flight);
    const double across = 1 - std::abs(cross(flight, offset)) / length / reach;
    if (!(across > 0)) {
        return 0;
    }
    const double pip = length * (scatter_factor(1, options) - 1);
    const double along = glm::dot(flight, offset) / length;
    const double fade =
        std::max(0.0, 1 - along * along / (8 * (pip * pip * error_variance + blast_variance)));
    // He gains a little more by aiming between the two.
    constexpr double aiming = 1.15;
    return aiming * across * across * fade * fade * fade * fade;
}

void measure_splash(const Situation& situation, Team& throwers, int thrower, const Team& targets) {
    constexpr Length farthest = blast_radius * 2;
    std::array<Threat, team_size>& threats = throwers.threats[thrower];
    for (Threat& threat : threats) {
        threat.splash = 0;
    }
    for (int first = 0; first < targets.size; ++first) {
        for (int second = first + 1; second < targets.size && threats[first].blast > 0; ++second) {
            const Point offset = targets.men[second].at - targets.men[first].at;
            if (threats[second].blast > 0 && glm::dot(offset, offset) < farthest.units() * farthest.units()) {
                const Point flight = targets.men[first].at + offset / 2.0 - throwers.men[thrower].at;
                const double share = share_of_throw(flight, offset, situation.state.options);
                threats[first].splash += share * threats[second].blast;
                threats[second].splash += share * threats[first].blast;
            }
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
    measure_splash(*fight.situation, fight.ours, man, fight.theirs);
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
        ++fighter.moves;
        post(action.man, action.to, fighter.pose);
        return;
    }
    measure_threats(*this, action.man);
}

void Fight::survey() {
    for (int man = 0; man < ours.size; ++man) {
        measure_threats(*this, man);
    }
    for (int enemy = 0; enemy < theirs.size; ++enemy) {
        measure_splash(*situation, theirs, enemy, ours);
    }
}

void Fight::post(int man, Spot spot, Pose pose) {
    ours.men[man].spot = spot;
    ours.men[man].at = situation->survey.at(spot);
    ours.men[man].pose = pose;
    measure_threats(*this, man);
    for (int enemy = 0; enemy < theirs.size; ++enemy) {
        measure_splash(*situation, theirs, enemy, ours);
    }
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
            fighter.moves > 0 && is_in_way(*fighter.man, fighter.at)) {
            return false;
        }
    }
    // The men of a plan may act in any order, so nobody counts on a place that another is leaving.
    return std::ranges::none_of(situation->state.men, [&](const Man& other) {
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
    double risk = exposure(man) * (fighter.pin_out_worth.hit - fighter.worth.hit);
    for (int enemy = 0; enemy < theirs.size; ++enemy) {
        const double blast =
            theirs.threats[enemy][man].blast * (fighter.pin_out_worth.blast - fighter.worth.blast);
        risk = std::max(risk, blast / actions_to_throw(theirs.men[enemy].hand));
    }
    return situation->weights.shots_at_pin * risk;
}

double Fight::footing(int man) const {
    const Fighter& fighter = ours.men[man];
    const Point at = fighter.at;
    double worth = 0;
    if (fighter.moves > 0) {
        // Nobody is to crawl across the table.
        const double progress = fighter.objective->progress_at(at, fighter.moves);
        worth += situation->progress * (fighter.man->pose == Pose::prone && fighter.pose == Pose::prone
                                            ? std::min(0.0, progress)
                                            : progress);
    }
    if (fighter.pose != Pose::standing && fighter.objective && !fighter.objective->way.empty() &&
        best_shot(man) < fair_shot) {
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
