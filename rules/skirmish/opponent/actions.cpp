#include "rules/skirmish/opponent/actions.hpp"

#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/opponent/throwing.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/table/game.hpp"

namespace sandtable::skirmish::opponent {
namespace {

void add_shots(const Fight& fight, int man, std::vector<Action>& actions) {
    const Situation& situation = *fight.situation;
    const Fighter& fighter = fight.ours.men[man];
    const double round_cost = situation.state.campaign.is_on() ? situation.weights.round : 0;
    for (int enemy = 0; enemy < fight.theirs.size && fighter.loaded > 0; ++enemy) {
        const Fighter& target = fight.theirs.men[enemy];
        if (const Threat& threat = fight.ours.threats[man][enemy]; target.man && threat.chance > 0) {
            const double hit = target.hand == Hand::pin_out ? target.pin_out_worth.hit : target.worth.hit;
            actions.push_back({.kind = Kind::fire,
                               .man = man,
                               .target = enemy,
                               .rounds = threat.rounds,
                               .chance = threat.chance,
                               .worth = threat.chance * 0.01 * hit - threat.rounds * round_cost});
        }
    }
    const int room = magazine_of(fighter.weapon, situation.state.options) - fighter.loaded;
    if (room > 0 && fighter.spare > 0) {
        actions.push_back({.kind = Kind::load, .man = man, .rounds = std::min(room, fighter.spare)});
    }
}

void add_grenade(const Fight& fight, int man, std::vector<Action>& actions) {
    const Situation& situation = *fight.situation;
    const Fighter& fighter = fight.ours.men[man];
    if (fighter.grenades == 0) {
        return;
    }
    if (fighter.hand == Hand::empty) {
        actions.push_back({.kind = Kind::take_out, .man = man});
        return;
    }
    // Aiming is slow, and to move and then pull the pin can wait until he has moved.
    if (fighter.hand == Hand::grenade && fighter.moves > 0) {
        return;
    }
    const bool can_keep_it = fighter.man->hand != Hand::pin_out && situation.state.campaign.is_on();
    for (const Aim& aim : safe_aims(situation, *fighter.man, fighter.at)) {
        const auto enemies = std::span(fight.theirs.men).first(fight.theirs.size);
        const auto nearest = std::ranges::min_element(
            enemies, {}, [&](const Fighter& enemy) { return distance(enemy.at, aim.at); });
        actions.push_back({.kind = fighter.hand == Hand::grenade ? Kind::pull_pin : Kind::lob,
                           .man = man,
                           .target = static_cast<int>(nearest - enemies.begin()),
                           .aim = aim.at,
                           .worth = aim.worth - (can_keep_it ? situation.weights.grenade : 0)});
    }
}

void add_poses(const Fight& fight, int man, std::vector<Action>& actions) {
    for (const Pose pose : {Pose::standing, Pose::prone, Pose::kneeling}) {
        if (pose != fight.ours.men[man].pose) {
            actions.push_back({.kind = Kind::pose, .man = man, .pose = pose});
        }
    }
}

void add_moves(const Fight& fight, int man, std::vector<Action>& actions) {
    Survey& survey = fight.situation->survey;
    const Fighter& fighter = fight.ours.men[man];
    if (fighter.pose == Pose::kneeling && !fight.situation->state.options.kneeling_moves) {
        return;
    }
    const auto add = [&](Spot to) {
        if (fight.has_room(man, to)) {
            actions.push_back({.kind = Kind::move, .man = man, .to = to});
        }
    };
    std::ranges::for_each(survey.steps(fighter.spot, fighter.pose), add);
    const std::vector<Point>& way = fighter.objective->way;
    if (fighter.pose != Pose::prone && fighter.moves + 1 < std::ssize(way) &&
        way[fighter.moves] == fighter.at) {
        add(survey.spot_at(way[fighter.moves + 1]));
    }
}

} // namespace

std::vector<Action> actions_of(const Fight& fight, int man) {
    const Fighter& fighter = fight.ours.men[man];
    const int phases_down = fighter.man->tally.rises_in - fight.situation->state.battle.phase_number();
    std::vector<Action> actions;
    if (fighter.actions == 0 || fight.ours.af == 0) {
        return actions;
    }
    if (fighter.actions_to_rise() == 0) {
        add_shots(fight, man, actions);
        add_grenade(fight, man, actions);
        add_poses(fight, man, actions);
        add_moves(fight, man, actions);
    } else if (fighter.pose == Pose::face_up && phases_down <= 0) {
        add_poses(fight, man, actions);
    } else if (fighter.pose == Pose::face_down && phases_down <= 1) {
        actions.push_back({.kind = Kind::roll_over, .man = man});
    }
    return actions;
}

std::optional<Value> command_for(const Fight& fight, const Action& action) {
    const auto accepted = [&](const auto& order) {
        return check(fight.situation->state, order) ? std::optional(command_of(order)) : std::nullopt;
    };
    const PieceId& id = fight.ours.men[action.man].man->id;
    switch (action.kind) {
    case Kind::fire: return accepted(Fire{id, fight.theirs.men[action.target].man->id, action.rounds});
    case Kind::lob: return accepted(Throw{id, action.aim});
    case Kind::pull_pin: return accepted(PullPin{id});
    case Kind::take_out: return accepted(TakeOut{id});
    case Kind::load: return accepted(Load{id});
    case Kind::roll_over: return accepted(RollOver{id});
    case Kind::pose: return accepted(ChangePose{id, action.pose});
    default: return accepted(Walk{{id, fight.situation->survey.at(action.to)}});
    }
}

} // namespace sandtable::skirmish::opponent
