#include "rules/skirmish/opponent/reasons.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"

namespace sandtable::skirmish::opponent {
namespace {

using Kind = Action::Kind;
using Reason = std::optional<std::string>;

/// One man before and after what he is about to do.
class Change {
public:
    Change(const Fight& before, const Fight& after, int man)
        : situation_(*before.situation), before_(before), after_(after), man_(man) {}

    /// The first of these that is so.
    std::string of_place() const {
        for (const auto reason : {&Change::escapes, &Change::hides, &Change::flanks, &Change::shelters,
                                  &Change::sights, &Change::reaches, &Change::shuts_out, &Change::outranges,
                                  &Change::advances, &Change::spreads}) {
            if (Reason found = (this->*reason)()) {
                return std::move(*found);
            }
        }
        return after_.best_shot(man_) > before_.best_shot(man_)
                   ? "he has a better shot from there"
                   : "he is better placed for what the enemy can do next";
    }

    /// For going prone, or for finding cover.
    Reason shelters() const {
        const auto enemy = most([&](int each) {
            return before_.theirs.threats[each][man_].chance - after_.theirs.threats[each][man_].chance;
        });
        if (!enemy || !sees(after_, *enemy)) {
            return std::nullopt;
        }
        const Sighting sighting = sighting_from(*enemy);
        const bool has_moved = fighter(after_).spot != fighter(before_).spot;
        if (has_moved && (sighting.sight != Sight::cover || sight_from(before_, *enemy) == Sight::cover)) {
            return std::nullopt;
        }
        const int drop =
            before_.theirs.threats[*enemy][man_].chance - after_.theirs.threats[*enemy][man_].chance;
        const std::string harder =
            bars_measuring(situation_.state) ? "harder" : fmt::format("{}% harder", drop);
        return has_moved ? fmt::format("covered by the {} he is {} for {} to hit, and still sees him",
                                       spoken(sighting.cause), harder, name(*enemy))
                         : fmt::format("in the open he is then {} for {} to hit", harder, name(*enemy));
    }

private:
    const Fighter& fighter(const Fight& fight) const { return fight.ours.men[man_]; }
    Point at(const Fight& fight) const { return fighter(fight).at; }
    const std::string& name(int enemy) const { return before_.theirs.men[enemy].man->label(); }

    Sight sight_from(const Fight& fight, int enemy) const {
        return situation_.survey.line(fight.theirs.men[enemy].spot, fighter(fight).spot).sight;
    }
    Sight sight_of(const Fight& fight, int enemy) const {
        return situation_.survey.line(fighter(fight).spot, fight.theirs.men[enemy].spot).sight;
    }
    bool sees(const Fight& fight, int enemy) const { return sight_from(fight, enemy) != Sight::blocked; }

    Sighting sighting_from(int enemy) const {
        return sight_between(outlook_of(situation_.state), before_.theirs.men[enemy].man->at,
                             footprint_of({}, at(after_), {}));
    }

    /// The enemy in view for whom the measure is greatest, if it is above nothing.
    std::optional<int> most(const std::function<double(int)>& measure) const {
        std::optional<int> best;
        for (int enemy = 0; enemy < before_.theirs.size; ++enemy) {
            if (before_.theirs.men[enemy].man && measure(enemy) > (best ? measure(*best) : 0)) {
                best = enemy;
            }
        }
        return best;
    }

    /// Those whom he can no longer see, the most dangerous first.
    std::optional<int> lost_from_sight() const {
        return most(
            [&](int each) { return sees(after_, each) ? 0 : before_.theirs.threats[each][man_].chance; });
    }

    std::optional<int> best_target() const {
        return most(
            [&](int each) { return shot_worth(after_.ours.threats[man_][each], after_.theirs.men[each]); });
    }

    Reason escapes() const {
        const Man& man = *fighter(before_).man;
        return situation_.pending_loss(man, at(after_)) < situation_.pending_loss(man, at(before_))
                   ? Reason("he gets away from the live grenade")
                   : std::nullopt;
    }

    Reason hides() const {
        return most([&](int each) { return sees(after_, each); }) ? std::nullopt : shuts_out();
    }

    Reason shuts_out() const {
        const auto enemy = lost_from_sight();
        return enemy ? Reason(fmt::format("he is hidden from {} by the {}", name(*enemy),
                                          spoken(sighting_from(*enemy).cause)))
                     : std::nullopt;
    }

    Reason flanks() const {
        const auto enemy = best_target();
        return enemy && sight_of(before_, *enemy) == Sight::cover && sight_of(after_, *enemy) == Sight::clear
                   ? Reason(fmt::format("he gets round {}'s cover", name(*enemy)))
                   : std::nullopt;
    }

    Reason sights() const {
        const auto enemy = best_target();
        return enemy && !sees(before_, *enemy) ? Reason(fmt::format("he gains a shot at {}", name(*enemy)))
                                               : std::nullopt;
    }

    Reason reaches() const {
        const auto enemy = most([&](int each) { return after_.ours.threats[man_][each].blast; });
        const bool is_better = after_.best_throw(man_) > 1.2 * before_.best_throw(man_);
        return enemy && is_better && fighter(before_).hand != Hand::empty
                   ? Reason(fmt::format("he has a better throw at {}", name(*enemy)))
                   : std::nullopt;
    }

    Reason outranges() const {
        const auto worst = [&](const Fight& fight) {
            const auto enemy = most([&](int each) { return fight.theirs.threats[each][man_].blast; });
            return enemy ? fight.theirs.threats[*enemy][man_].blast : 0;
        };
        return worst(after_) < 0.8 * worst(before_) ? Reason("he is harder to catch with a grenade there")
                                                    : std::nullopt;
    }

    Reason advances() const {
        const Objective& objective = *fighter(before_).objective;
        if (objective.progress_at(at(after_), fighter(after_).moves) <= 0) {
            return std::nullopt;
        }
        switch (objective.kind) {
        case Objective::Kind::enemy: return fmt::format("he closes in on {}", objective.enemy->label());
        case Objective::Kind::search: return "he has no enemy in sight, and goes looking";
        default: return "he makes for the centre, which decides a stalemate";
        }
    }

    Reason spreads() const {
        const auto splashed = [&](const Fight& fight) {
            return most([&](int each) { return fight.theirs.threats[each][man_].splash; });
        };
        return splashed(before_) && !splashed(after_) && !situation_.state.options.fog
                   ? Reason("he leaves a grenade less to catch")
                   : std::nullopt;
    }

    const Situation& situation_;
    const Fight& before_;
    const Fight& after_;
    int man_;
};

std::string reason_to_fire(const Fight& fight, const Action& action) {
    const State& state = fight.situation->state;
    const Man& target = *fight.theirs.men[action.target].man;
    const auto shot = check(state, Fire{fight.ours.men[action.man].man->id, target.id, action.rounds});
    const std::string chance =
        bars_measuring(state) || !shot ? "" : fmt::format(", at {}%", shot->sum.chance);
    if (target.hand == Hand::pin_out && state.options.grenades_drop) {
        return fmt::format("a hit may make {} drop his live grenade{}", target.label(), chance);
    }
    if (target.ce <= fit_ce) {
        return fmt::format("{} is down to {} CE and a hit may finish him{}", target.label(), target.ce,
                           chance);
    }
    if (shot && shot->sighting.sight == Sight::clear) {
        return fmt::format("{} is {} in the open{}", target.label(),
                           target.is_down() ? "down" : name_of(target.pose), chance);
    }
    return fmt::format("{} is the best target that he has{}", target.label(), chance);
}

/// Those whom it would hurt if it landed where it is aimed, the worst hurt first.
std::vector<const Man*> caught_by(const Fight& fight, const Action& action) {
    const State& state = fight.situation->state;
    Blast blast = blast_at(state, action.aim, fight.ours.men[action.man].man);
    std::ranges::stable_sort(blast.victims, std::greater(), &Blast::Victim::loss);
    std::vector<const Man*> men;
    for (const Blast::Victim& victim : blast.victims) {
        if (victim.loss > 0) {
            men.push_back(find_piece(state.men, victim.id));
        }
    }
    return men;
}

std::string reason_to_throw(const Fight& fight, const Action& action) {
    const std::vector<const Man*> men = caught_by(fight, action);
    if (men.empty()) {
        return "a long throw may just reach the enemy";
    }
    if (men.size() > 1) {
        return fmt::format("one burst can catch both {} and {}", men[0]->label(), men[1]->label());
    }
    const State& state = fight.situation->state;
    const Point from = fight.ours.men[action.man].at;
    const Sighting sighting = sight_between(outlook_of(state), from, men[0]->footprint());
    if (sighting.sight == Sight::clear) {
        return fmt::format("a burst can do {} more harm than a bullet", men[0]->label());
    }
    return fmt::format("a grenade can reach {} in spite of the {}", men[0]->label(), spoken(sighting.cause));
}

std::string reason_to_take_out(const Fight& fight, int man) {
    const auto threats = std::span(fight.ours.threats[man]).first(fight.theirs.size);
    const auto best = std::ranges::max_element(threats, {}, &Threat::blast);
    const Man* target = fight.theirs.men[best - threats.begin()].man;
    if (!target || best->blast == 0 || bars_measuring(fight.situation->state)) {
        return "a grenade needs no sight, and cover does not stop it";
    }
    return fmt::format("{} is within a throw", target->label());
}

} // namespace

std::string advice_for(const Fight& fight, const Action& action) {
    const Fighter& fighter = fight.ours.men[action.man];
    const std::string& name = fighter.man->label();
    switch (action.kind) {
    case Kind::fire:
        return fmt::format("{} fires {} at {}", name, counted(action.rounds, "round"),
                           fight.theirs.men[action.target].man->label());
    case Kind::lob: {
        const std::vector<const Man*> men = caught_by(fight, action);
        return fmt::format("{} throws his grenade at {}", name,
                           men.empty() ? "the enemy" : men.front()->label());
    }
    case Kind::pull_pin: return name + " pulls the pin";
    case Kind::take_out: return name + " takes out a grenade";
    case Kind::load: return name + " loads";
    case Kind::roll_over: return name + " rolls over";
    case Kind::pose:
        return fmt::format(
            "{} {}", name,
            names("stands up", "kneels", "goes prone").at(static_cast<std::size_t>(action.pose)));
    default:
        constexpr auto ways =
            names("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
        const Angle way = bearing(fighter.man->at, fight.situation->survey.at(action.to)) + Angle(22.5);
        return fmt::format("{} {} {}", name, fighter.pose == Pose::prone ? "crawls" : "moves",
                           ways.at(static_cast<std::size_t>(way.degrees() / 45) % ways.size()));
    }
}

std::string reason_for(const Fight& fight, const Choice& choice) {
    const Action& action = choice.action;
    const Fighter& fighter = fight.ours.men[action.man];
    const bool moves_on = choice.then && choice.then->kind == Kind::move;
    Fight after = fight;
    after.take(action);
    if (moves_on && (action.kind == Kind::move || action.kind == Kind::pose)) {
        after.take(*choice.then);
    }
    const Change change(fight, after, action.man);
    switch (action.kind) {
    case Kind::fire: return reason_to_fire(fight, action);
    case Kind::lob:
    case Kind::pull_pin: return reason_to_throw(fight, action);
    case Kind::take_out: return reason_to_take_out(fight, action.man);
    case Kind::load:
        return fight.best_shot(action.man) > 0 ? "a full magazine makes for a better burst"
                                               : "he has no shot, so it is a good time";
    case Kind::roll_over: return "he cannot rise until he has rolled over";
    case Kind::move: return (moves_on ? "with one more move " : "") + change.of_place();
    default: break;
    }
    if (fighter.actions_to_rise() > 0) {
        return "he can do nothing until he has risen";
    }
    if (action.pose == Pose::standing) {
        return moves_on ? "he is about to move, so that " + change.of_place()
                        : "he has no good shot from here, and needs to move";
    }
    return change.shelters().value_or("he is harder to hit if the enemy catches him in the open");
}

} // namespace sandtable::skirmish::opponent
