#include "rules/skirmish/opponent/commands.hpp"

#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/table/game.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// The mean loss of all who are not the enemy; none if he could not throw there even with the pin out.
std::optional<double> risk_of(const State& state, const Man& thrower, Point aim) {
    State armed = state;
    find_piece(armed.men, thrower.id)->hand = Hand::pin_out;
    const auto lob = check(armed, Throw{thrower.id, aim});
    if (!lob) {
        return std::nullopt;
    }
    double risk = 0;
    for (const auto& [id, losses] : lob_odds(armed, *lob)) {
        risk += are_enemies(find_piece(state.men, id)->side, thrower.side) ? 0 : mean_of(losses);
    }
    return risk;
}

/// For a live grenade that has no target: ahead of him, if that is as safe as anywhere.
Point safest_aim(const State& state, const Man& thrower) {
    const auto risk = [&](Point aim) { return risk_of(state, thrower, aim).value_or(1e6); };
    std::vector<Point> aims;
    for (const double turn : {0, 45, 315, 90, 270, 135, 225, 180}) {
        aims.push_back(glm::clamp(thrower.at + heading(thrower.facing + Angle(turn)) * 14.0, Point(0),
                                  state.table.map->size));
    }
    return *std::ranges::min_element(aims, {}, risk);
}

} // namespace

int rounds_for(const Fight& fight, const Action& shot) {
    const Situation& situation = *fight.situation;
    const Fighter& firer = fight.ours().fighters[shot.man];
    const Fighter& target = fight.theirs().fighters[*shot.target];
    const Line line = situation.survey().line(target.spot, firer.spot);
    const int wanting = 100 - situation.factor(firer.weapon, target.pose, line.covers_near) + line.range;
    return std::clamp(wanting, 1, situation.burst(firer.weapon, firer.loaded));
}

std::optional<Value> command_for(const Fight& fight, const Action& action) {
    const State& state = fight.situation->state;
    const auto accepted = [&](const auto& order) {
        return check(state, order) ? std::optional(command_of(order)) : std::nullopt;
    };
    const Man& man = *fight.ours().fighters[action.man].man;
    const Point to = fight.situation->survey().at(action.to);
    const auto is_safe = [&] { return risk_of(state, man, to).value_or(1e6) <= 1.5 * most_risk_to_friends; };
    switch (action.kind) {
    case Kind::fire: {
        const Man* target = fight.theirs().fighters[*action.target].man;
        return target ? accepted(Fire{man.id, target->id, rounds_for(fight, action)}) : std::nullopt;
    }
    case Kind::lob:
        if (!action.target) {
            return accepted(Throw{man.id, safest_aim(state, man)});
        }
        return is_safe() ? accepted(Throw{man.id, to}) : std::nullopt;
    case Kind::pull_pin: return is_safe() ? accepted(PullPin{man.id}) : std::nullopt;
    case Kind::take_out: return accepted(TakeOut{man.id});
    case Kind::load: return accepted(Load{man.id});
    case Kind::roll_over: return accepted(RollOver{man.id});
    case Kind::pose: return accepted(ChangePose{man.id, action.pose});
    default: return accepted(Walk{{man.id, to}});
    }
}

} // namespace sandtable::skirmish::opponent
