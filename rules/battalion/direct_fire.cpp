#include "rules/battalion/direct_fire.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/observation.hpp"
#include "rules/battalion/strike.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::battalion {
namespace {

Range range_of(Length gap, const Options& options) {
    if (within(gap, options.close)) {
        return Range::close;
    }
    return within(gap, options.firefight) ? Range::firefight : Range::beyond;
}

Result<Volley::Shot> shot_of(const State& state, const Element& firer, const Element& target,
                             Surprise surprise) {
    const Options& options = state.options;
    const Length gap = gap_between(firer.footprint(), target.footprint()).length;
    if (const Length reach = options.length_of(reach_of_fire(firer)); !within(gap, reach)) {
        return refuse("{} is {} away, and its range is {}", firer.label(), to_text(gap), to_text(reach));
    }
    if (target.kind == Element::Kind::afv && !target.open_top && target.armour > 0 &&
        !firer.can_fight_armour()) {
        return refuse("{} has no weapon against armour", firer.label());
    }
    if (!are_in_sight(state, firer, target)) {
        return refuse("{} cannot see it", firer.label());
    }
    const FireFactors factors{character_of(state, firer).grade, range_of(gap, options), is_heavy(firer),
                              is_pinned(firer, options), firer.hidden || surprise == Surprise::ambush};
    return Volley::Shot{
        firer.id, gap, {factors.stepping(), needed_against(protection_of(target, options), options)}};
}

} // namespace

Result<Engaged> check_engagement(const State& state, const Engagement& order) {
    const auto own = require_element(state, order.by);
    const auto target = own.and_then([&](const Element*) { return require_element(state, order.at); });
    if (!target) {
        return refused(target);
    }
    const Element& enemy = **target;
    if (!are_enemies((*own)->side, enemy.side)) {
        return refuse("{} is not an enemy", enemy.label());
    }
    if (enemy.formation || !enemy.audience().includes(viewer_of((*own)->side))) {
        return refuse("{} has not {}", enemy.label(), enemy.formation ? "deployed" : "been identified");
    }
    return check_act(state, **own, order.anyway).map([&](const Act& act) {
        Engaged engaged{act, {}, &enemy};
        std::ranges::transform(act.elements, std::back_inserter(engaged.elements),
                               [&](const PieceId& id) { return find_piece(state.elements, id); });
        return engaged;
    });
}

Character character_of(const State& state, const Element& element) {
    const Character* battalion = element.battalion ? find_battalion(state, *element.battalion) : nullptr;
    return battalion ? *battalion : Character();
}

void give_away(State& state, const PieceId& id, Play& play) {
    if (Element& element = *find_piece(state.elements, id); element.hidden) {
        reveal(state, element, "it gives itself away by fighting (house rule)", play);
    }
}

Result<Volley> volley_of(const State& state, Elements firers, const Element& target, Surprise surprise) {
    Volley volley{target.id, protection_of(target, state.options)};
    for (const Element* firer : firers) {
        if (auto shot = shot_of(state, *firer, target, surprise)) {
            volley.shots.push_back(std::move(*shot));
        } else {
            volley.idle.push_back(shot.error().reason);
        }
    }
    return volley.shots.empty() ? refuse("{}", volley.idle.front()) : Result<Volley>(volley);
}

int fire_volley(State& state, const Volley& volley, Play& play) {
    for (const Volley::Shot& shot : volley.shots) {
        give_away(state, shot.by, play);
    }
    const Element& target = *find_piece(state.elements, volley.target);
    const Element& first = *find_piece(state.elements, volley.shots.front().by);
    Event event{
        .text = fmt::format(
            "{} fires at {}, from {}", volley.shots.size() > 1 ? company_called(state, first) : first.label(),
            target.label(), to_text(std::ranges::min(volley.shots, {}, &Volley::Shot::range).range)),
        .working = {fmt::format("direct fire is a house rule; the target is {}", name_of(volley.protection))},
        .audience = target.audience()};
    int hits = 0;
    for (const Volley::Shot& shot : volley.shots) {
        const Element& firer = *find_piece(state.elements, shot.by);
        const auto [is_hit, working] =
            shot.attempt.roll(subject_of(firer).under("direct-fire", "fire"), play.dice);
        hits += is_hit ? 1 : 0;
        event.working.push_back(fmt::format("{} at {}: {}: {}", firer.label(), to_text(shot.range), working,
                                            is_hit ? "a hit" : "a miss"));
        event.cues.push_back(Cue::shot(firer.at, target.at));
        event.audience = event.audience & firer.audience();
    }
    play.report(std::move(event));
    play.report(take_hits(state, volley.target, hits, {}, false));
    return hits;
}

Result<Volley> check(const State& state, const Fire& order) {
    return check_engagement(state, order).and_then([&](const Engaged& engaged) {
        return volley_of(state, engaged.elements, *engaged.target, Surprise::if_hidden)
            .map([&](Volley volley) {
                volley.act = engaged.act;
                return volley;
            });
    });
}

Odds<int> hit_odds(const Volley& volley) {
    Odds<int> odds{{0, 1.0}};
    for (const Volley::Shot& shot : volley.shots) {
        odds =
            combined(odds, odds_of([&](Dice& dice) { return shot.attempt.roll({}, dice).succeeds ? 1 : 0; }),
                     std::plus());
    }
    return odds;
}

Value odds_reply(const State& /*state*/, const Volley& volley) {
    return Value().set("protection", encode(volley.protection)).set("odds", encode_odds(hit_odds(volley)));
}

Value resolve(State& state, const Volley& volley, Play& play) {
    const int hits = fire_volley(state, volley, play);
    spend_act(state, *volley.act, play);
    return Value().set("protection", encode(volley.protection)).set("hits", hits);
}

std::optional<Fire> best_fire(const State& state, const Element& firer, bool anyway) {
    std::optional<Fire> best;
    std::pair<double, int> most{0, 0};
    if (!check_act(state, firer, anyway)) {
        return best;
    }
    const std::vector<const Element*> company = company_of(state, firer);
    for (const Element* enemy : known_enemies(state, firer.side)) {
        const auto volley = volley_of(state, company, *enemy, Surprise::if_hidden);
        const std::pair worth(volley && !enemy->formation ? mean_of(hit_odds(*volley)) : 0, enemy->hits);
        if (worth.first > 0 && worth > most) {
            best = Fire{{firer.id, enemy->id, anyway}};
            most = worth;
        }
    }
    return best;
}

} // namespace sandtable::battalion
