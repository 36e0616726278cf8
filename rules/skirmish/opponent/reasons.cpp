#include "rules/skirmish/opponent/reasons.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/landmarks.hpp"
#include "rules/skirmish/opponent/commands.hpp"

namespace sandtable::skirmish::opponent {
namespace {

std::string name_of_target(const Fight& fight, std::optional<int> target) {
    const Man* man = target ? fight.theirs().fighters[*target].man : nullptr;
    return man ? man->label() : "where the enemy was last seen";
}

std::string reason_to_fire(const Fight& fight, const Action& shot) {
    const Situation& situation = *fight.situation;
    const Fighter& target = fight.theirs().fighters[*shot.target];
    const bool is_covered =
        situation.survey().line(target.spot, fight.ours().fighters[shot.man].spot).covers_near;
    std::string_view plight = "is in his sights";
    if (target.is_courier) {
        plight = "is the courier";
    } else if (target.hand == Hand::pin_out) {
        plight = "holds a live grenade";
    } else if (!is_covered && target.pose == Pose::standing) {
        plight = "is standing in the open";
    } else if (target.ce < fit_ce) {
        plight = "is near to falling";
    }
    return fmt::format("{} {}{}", target.man->label(), plight,
                       bars_measuring(situation.state) ? "" : fmt::format(", at {}%", shot.chance));
}

std::string reason_to_bomb(const Fight& fight, const Action& action) {
    if (!action.target) {
        return "he has no target, and must be rid of it";
    }
    Survey& survey = fight.situation->survey();
    const Fighter& target = fight.theirs().fighters[*action.target];
    if (!target.man) {
        return "the enemy cannot have gone far";
    }
    const auto is_near = [&](const Fighter& other) {
        return other.man && distance(survey.at(other.spot), survey.at(target.spot)) < inches(4);
    };
    if (std::ranges::count_if(fight.theirs().men(), is_near) > 1) {
        return target.man->label() + " has another man close beside him";
    }
    const Line line = survey.line(target.spot, fight.ours().fighters[action.man].spot);
    return target.man->label() + (line.is_open && !line.covers_near
                                      ? " is within a throw"
                                      : " is behind cover, which a grenade goes over");
}

/// What a change of place or of pose does for one of ours.
class Change {
public:
    Change(const Fight& fight, const Script& script)
        : fight_(fight), script_(script), action_(*script.first), state_(fight.situation->state),
          fighter_(fight.ours().fighters[action_.man]),
          spot_(action_.kind == Kind::move ? action_.to : fighter_.spot),
          pose_(action_.kind == Kind::move ? fighter_.pose : action_.pose) {
        const Tactician tactician(fight, fight.situation->side, {});
        before_ = tactician.prospect_of(action_.man, fighter_.spot, fighter_.pose);
        after_ = tactician.prospect_of(action_.man, spot_, pose_);
    }

    std::string reason() const {
        if (fight_.situation->pending_loss(spot_) < fight_.situation->pending_loss(fighter_.spot)) {
            return "he gets away from the live grenade";
        }
        if (const Man* target = after_.target ? enemy(*after_.target) : nullptr;
            target && after_.shot > before_.shot + 3) {
            const bool had_line = before_.watchers[*after_.target];
            return had_line ? fmt::format("he gets round {}'s cover", target->label())
                            : "it gives him a shot at " + target->label();
        }
        if (fighter_.is_down()) {
            return "he can do nothing while he is down";
        }
        return after_.danger < before_.danger - 2 ? shelter() : errand();
    }

private:
    const Man* enemy(int place) const { return fight_.theirs().fighters[place].man; }

    std::string shelter() const {
        SightConditions conditions = sight_conditions_of(state_);
        const Point at = fight_.situation->survey().at(spot_);
        if (pose_ == Pose::prone) {
            conditions.lying.push_back(at);
        }
        for (int place = 0; place < fight_.theirs().size; ++place) {
            if (!before_.watchers[place] || !enemy(place)) {
                continue;
            }
            const Sighting now = sight_between(conditions, enemy(place)->at, footprint_of({}, at, {}));
            if (now.sight == Sight::blocked) {
                return fmt::format("he is hidden from {} by the {}", enemy(place)->label(),
                                   spoken(now.cause));
            }
            if (now.sight == Sight::cover && action_.kind == Kind::move) {
                return fmt::format("the {} covers him from {}", spoken(now.cause), enemy(place)->label());
            }
        }
        return pose_ == Pose::prone ? "he is harder to hit lying down" : "he is harder to hit there";
    }

    std::string errand() const {
        const Errand& errand = script_.detour.field ? script_.detour : fighter_.errand;
        if (action_.kind == Kind::pose) {
            return pose_ == Pose::standing ? "he must be on his feet to move" : "he lies in wait";
        }
        if (fight_.way_left(errand, spot_) >= fight_.way_left(errand, fighter_.spot)) {
            return "he is better placed there for what may come";
        }
        const std::string place =
            landmark_near(*state_.table.map, errand.field->station.area.centre(), inches(3))
                .value_or("the open ground ahead");
        switch (errand.kind) {
        case Errand::Kind::goal: return "he makes for " + place;
        case Errand::Kind::guard: return "he moves to guard " + place;
        case Errand::Kind::cross: return "he makes for the far side";
        case Errand::Kind::hunt: return "he closes with the enemy";
        case Errand::Kind::flank: return "he works round the flank";
        default: return "he goes looking for the enemy";
        }
    }

    const Fight& fight_;
    const Script& script_;
    const Action& action_;
    const State& state_;
    const Fighter& fighter_;
    Spot spot_;
    Pose pose_;
    Prospect before_;
    Prospect after_;
};

} // namespace

std::string advice_for(const Fight& fight, const Action& action) {
    const Man& man = *fight.ours().fighters[action.man].man;
    const auto deed = [&]() -> std::string {
        switch (action.kind) {
        case Kind::fire:
            return fmt::format("fires {} at {}", counted(rounds_for(fight, action), "round"),
                               name_of_target(fight, action.target));
        case Kind::lob:
            return action.target ? "throws his grenade at " + name_of_target(fight, action.target)
                                 : "throws his grenade away";
        case Kind::pull_pin: return "pulls the pin";
        case Kind::take_out: return "takes out a grenade";
        case Kind::load: return "loads";
        case Kind::roll_over: return "rolls over";
        case Kind::pose: return action.pose == Pose::prone ? "goes prone" : "stands";
        default:
            return "moves " + way_in_words(*fight.situation->state.table.map,
                                           {man.at, fight.situation->survey().at(action.to)});
        }
    };
    return fmt::format("{} {}", man.label(), deed());
}

std::string reason_for(const Fight& fight, const Script& script) {
    const Action& action = *script.first;
    switch (action.kind) {
    case Kind::fire: return reason_to_fire(fight, action);
    case Kind::lob:
    case Kind::pull_pin: return reason_to_bomb(fight, action);
    case Kind::take_out: return "the enemy is coming within a throw";
    case Kind::load: return "he will want a full magazine";
    case Kind::roll_over: return "he cannot rise until he has";
    default: return Change(fight, script).reason();
    }
}

} // namespace sandtable::skirmish::opponent
