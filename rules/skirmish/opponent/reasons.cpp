#include "rules/skirmish/opponent/reasons.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/opponent/place_reasons.hpp"

namespace sandtable::skirmish::opponent {
namespace {

std::string reason_to_fire(const Fight& fight, const Action& action) {
    const State& state = fight.situation->state;
    const Man& target = *fight.theirs.men[action.target].man;
    const auto shot = check(state, Fire{fight.ours.men[action.man].man->id, target.id, action.rounds});
    const std::string chance =
        bars_measuring(state) || !shot ? "" : fmt::format(" ({}% to hit)", shot->sum.chance);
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
    const Sighting sighting = sight_between(sight_conditions_of(state), from, men[0]->footprint());
    if (sighting.sight == Sight::clear) {
        return fmt::format("a burst can do {} more harm than a bullet", men[0]->label());
    }
    return fmt::format("a grenade can reach {} in spite of the {}", men[0]->label(), spoken(sighting.cause));
}

std::string reason_to_take_out(const Fight& fight, int man) {
    const auto threats = std::span(fight.ours.threats[man]).first(fight.theirs.size);
    const auto best = std::ranges::max_element(threats, {}, &Threat::blast);
    const Man* target = fight.theirs.men[best - threats.begin()].man;
    const Spot spot = fight.theirs.men[best - threats.begin()].spot;
    const Length flight = fight.situation->survey.line(fight.ours.men[man].spot, spot).lob.flight;
    if (!target || best->blast == 0 || !within(flight, longest_throw) ||
        bars_measuring(fight.situation->state)) {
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

    switch (action.kind) {
    case Kind::fire: return reason_to_fire(fight, action);
    case Kind::lob:
    case Kind::pull_pin: return reason_to_throw(fight, action);
    case Kind::take_out: return reason_to_take_out(fight, action.man);
    case Kind::load:
        return fight.best_shot(action.man) > 0 ? "a full magazine makes for a better burst"
                                               : "he has no shot, so it is a good time";
    case Kind::roll_over: return "he cannot rise until he has rolled over";
    case Kind::move:
        return (moves_on ? "with one more move " : "") + reason_to_move(fight, after, action.man);
    default: break;
    }
    if (fighter.actions_to_rise() > 0) {
        return "he can do nothing until he has risen";
    }
    if (action.pose == Pose::standing) {
        return moves_on ? "he is about to move, and then " + reason_to_move(fight, after, action.man)
                        : "he has no good shot from here, and needs to move";
    }
    return reason_to_lie_low(fight, after, action.man);
}

} // namespace sandtable::skirmish::opponent
