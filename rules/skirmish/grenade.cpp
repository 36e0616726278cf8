#include "rules/skirmish/grenade.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/table/purpose.hpp"

#include <cmath>

namespace sandtable::skirmish {
namespace {

constexpr int scatter_die = 10;

/// Two d10s, of which the second is taken from the first.
struct Pips {
    int first = 0;
    int second = 0;

    int error() const { return first - second; }
};

/// No dice are thrown for an error that would count for nothing.
Pips roll_pips(double a_pip, const char* first_for, const char* second_for, Dice& dice) {
    if (a_pip == 0) {
        return {};
    }
    const int first = dice.roll({first_for, scatter_die});
    return {first, dice.roll({second_for, scatter_die})};
}

Pips roll_scatter(const Spread& spread, Dice& dice) {
    return roll_pips(spread.percent, "throwing-long", "throwing-short", dice);
}

Pips roll_drift(const Spread& spread, Dice& dice) {
    return roll_pips(spread.degrees, "throwing-right", "throwing-left", dice);
}

std::vector<std::string> throw_working(const Lob& lob, Pips scatter, Pips drift, Length thrown) {
    std::vector<std::string> working;
    const std::string_view blind = lob.is_blind ? "thrown blind; house rule" : "house rule";
    if (lob.spread.percent > 0) {
        working.push_back(fmt::format("scatter ({}): {} × (1 + ({} − {}) × {}%) = {}{}", blind,
                                      to_text(lob.flight.length), scatter.first, scatter.second,
                                      lob.spread.percent, to_text(thrown),
                                      within(longest_throw, thrown) ? ", the longest throw" : ""));
    }
    if (const int degrees = drift.error() * lob.spread.degrees; lob.spread.degrees > 0) {
        working.push_back(fmt::format("drift ({}): ({} − {}) × {}° = {}° to his {}", blind, drift.first,
                                      drift.second, lob.spread.degrees, std::abs(degrees),
                                      degrees < 0 ? "left" : "right"));
    }
    return working;
}

Result<const Man*> grenadier(const State& state, const PieceId& id) {
    auto man = able_man(state, id);
    if (man && (*man)->grenades == 0 && !(*man)->supposed_rounds) {
        return refuse("{} has no grenades", (*man)->label());
    }
    return man;
}

Value losses_of(const Blast& blast) {
    Value::Object losses;
    for (const Blast::Victim& victim : blast.victims) {
        if (victim.loss > 0) {
            losses.push_back({victim.id.text, victim.loss});
        }
    }
    return losses;
}

} // namespace

int blast_loss(Length distance) {
    if (within(blast_radius, distance)) {
        return 0;
    }
    const double root = 10 - 2 * distance.units();
    return static_cast<int>(std::lround(root * root));
}

std::string blast_working(Length distance) {
    if (within(blast_radius, distance)) {
        return fmt::format("no loss from {} on", to_text(blast_radius));
    }
    return fmt::format("(10 − 2 × {})² = {}", to_text(distance), blast_loss(distance));
}

Spread spread_of(const Options& options, bool is_blind, bool is_guessed) {
    const int times = is_blind ? options.blind_scatter : 1;
    const int degrees = options.scatter_percent == 0 ? 0 : options.drift_degrees * times;
    return is_guessed ? Spread{0, 2 * degrees} : Spread{options.scatter_percent * times, degrees};
}

Point landing_of(const Segment& flight, const Spread& spread, int scatter, int drift) {
    const Point aimed = flight.to - flight.from;
    const double most = longest_throw.units() / std::max(glm::length(aimed), tolerance.units());
    const double share = std::clamp(1 + scatter * spread.percent / 100.0, 0.0, most);
    return flight.from + rotated(aimed * share, Angle(drift * spread.degrees));
}

SightConditions blast_conditions_of(const State& state) {
    SightConditions conditions = sight_conditions_of(state);
    conditions.smoke = {};
    conditions.thickets.hedges_block = 0;
    return conditions;
}

Blast blast_at(const State& state, Point at, const Man* thrower) {
    Blast blast{.at = at, .thrower = thrower ? std::optional(thrower->id) : std::nullopt};
    for (const Man& man : state.men) {
        const bool spared = thrower && man.side == thrower->side && !state.options.blast_hurts_friends;
        if (man.is_dead() || spared ||
            distance(at, man.at) > blast_radius + man.base.width + man.base.depth) {
            continue;
        }
        const Length distance = gap_between(footprint_of(at), man.footprint()).length;
        if (blast_loss(distance) == 0) {
            continue;
        }
        const Sighting sighting = sight_between(blast_conditions_of(state), at, man.footprint());
        if (state.options.walls_shield && sighting.sight == Sight::blocked) {
            blast.victims.push_back({.id = man.id, .distance = distance, .shield = sighting.cause});
        } else {
            blast.victims.push_back({man.id, distance, blast_loss(distance), blast_loss(distance) >= man.ce});
        }
    }
    return blast;
}

Result<Blast> check(const State& state, const Burst& burst) {
    return check_point(*state.table.map, burst.at).map([&] { return blast_at(state, burst.at, nullptr); });
}

Value odds_reply(const State& state, const Blast& blast) {
    Value::Object men;
    for (const Blast::Victim& victim : blast.victims) {
        if (victim.loss > 0) {
            const int ce = find_piece(state.men, victim.id)->ce;
            const auto odds = odds_of([&](Dice& dice) { return suffer({}, ce, victim.loss, dice).reaction; });
            men.push_back({victim.id.text, Value().set("odds", encode_odds(odds))});
        }
    }
    return Value().set("losses", losses_of(blast)).set("reactions", std::move(men));
}

Value resolve(State& state, const Blast& blast, Play& play) {
    for (const Side side : both_sides) {
        state.battle.patrols[side].is_marching = false;
    }
    play.report({.text = "A grenade bursts",
                 .audience = Audience::all(),
                 .cues = {Cue::burst(blast.at, blast_radius)}});
    for (const Blast::Victim& victim : blast.victims) {
        Man& man = *find_piece(state.men, victim.id);
        if (victim.loss > 0) {
            inflict(state.battle, man, suffer(subject_of(man), man.ce, victim.loss, play.dice),
                    {Cause::grenade, blast.thrower, blast_working(victim.distance)}, play);
        } else {
            play.report({.text = fmt::format("{} is shielded by the {} (house rule)", man.label(),
                                             spoken(victim.shield)),
                         .audience = man.audience()});
        }
    }
    return Value().set("losses", losses_of(blast));
}

Result<TakeOut> check(const State& state, const TakeOut& order) {
    return grenadier(state, order.id).and_then([&](const Man* man) {
        return man->hand == Hand::empty ? Result<TakeOut>(order)
                                        : refuse("{} has a grenade out already", man->label());
    });
}

Value resolve(State& state, const TakeOut& order, Play& play) {
    Man& man = *find_piece(state.men, order.id);
    man.hand = Hand::grenade;
    take_action(state, man, "takes out a grenade", play);
    return {};
}

Result<PullPin> check(const State& state, const PullPin& order) {
    return grenadier(state, order.id).and_then([&](const Man* man) -> Result<PullPin> {
        if (man->hand == Hand::grenade) {
            return order;
        }
        return refuse("{} {}", man->label(),
                      man->hand == Hand::empty ? "must take out a grenade first"
                                               : "has pulled the pin already");
    });
}

Value resolve(State& state, const PullPin& order, Play& play) {
    Man& man = *find_piece(state.men, order.id);
    man.hand = Hand::pin_out;
    take_action(state, man, "pulls the pin", play);
    return {};
}

Result<const Man*> throwing_man(const State& state, const PieceId& id) {
    auto man = grenadier(state, id);
    if (man && state.battle.is_on() && (*man)->hand != Hand::pin_out) {
        return refuse("{} must {}pull the pin first", (*man)->label(),
                      (*man)->hand == Hand::empty ? "take out a grenade and " : "");
    }
    return man;
}

Result<Lob> check(const State& state, const Throw& order) {
    const auto able =
        check_point(*state.table.map, order.at).and_then([&] { return throwing_man(state, order.by); });
    return able.and_then([&](const Man* thrower) -> Result<Lob> {
        Gap flight = gap_between(thrower->footprint(), footprint_of(order.at));
        flight.span.to = order.at;
        if (order.guess && !state.options.by_eye) {
            return refuse("a guess needs the option of grenades by eye");
        }
        if (order.guess && within(flight.length, Length())) {
            return refuse("{} must point away from his own base", thrower->label());
        }
        if (order.guess) {
            flight.span.to = flight.span.at(order.guess->units() / flight.length.units());
            flight.length = *order.guess;
        }
        if (!within(flight.length, longest_throw)) {
            return refuse("{} is too far: the longest throw is {}",
                          bars_measuring(state) && !order.guess ? "that" : to_text(flight.length),
                          to_text(longest_throw));
        }
        const bool is_blind =
            sight_between(sight_conditions_of(state), thrower->at, footprint_of(flight.span.to)).sight ==
            Sight::blocked;
        return Lob{order, flight, is_blind, spread_of(state.options, is_blind, order.guess.has_value()),
                   blast_at(state, flight.span.to, thrower)};
    });
}

std::map<PieceId, Odds<int>> lob_odds(const State& state, const Lob& lob) {
    const Odds<int> scatters = odds_of([&](Dice& dice) { return roll_scatter(lob.spread, dice).error(); });
    const Odds<int> drifts = odds_of([&](Dice& dice) { return roll_drift(lob.spread, dice).error(); });
    const Man* thrower = find_piece(state.men, lob.order.by);
    std::map<PieceId, Odds<int>> odds;
    for (const auto& [scatter, its_chance] : scatters) {
        for (const auto& [drift, chance] : drifts) {
            const Point at = landing_of(lob.flight.span, lob.spread, scatter, drift);
            for (const Blast::Victim& victim : blast_at(state, at, thrower).victims) {
                if (victim.loss > 0) {
                    odds[victim.id][victim.loss] += its_chance * chance;
                }
            }
        }
    }
    for (auto& [id, losses] : odds) {
        if (const double unhurt = 1 - chance_between(losses, 1, full_ce); unhurt > 1e-9) {
            losses[0] = unhurt;
        }
    }
    return odds;
}

Value odds_reply(const State& state, const Lob& lob) {
    Value::Object men;
    for (const auto& [id, losses] : lob_odds(state, lob)) {
        men.push_back({id.text, Value().set("odds", encode_odds(losses))});
    }
    return Value().set("men", std::move(men));
}

Value resolve(State& state, const Lob& lob, Play& play) {
    const Pips scatter = roll_scatter(lob.spread, play.dice);
    const Pips drift = roll_drift(lob.spread, play.dice);
    Man& thrower = *find_piece(state.men, lob.order.by);
    const Blast blast =
        blast_at(state, landing_of(lob.flight.span, lob.spread, scatter.error(), drift.error()), &thrower);
    --thrower.grenades;
    thrower.hand = Hand::empty;
    spend_action(state, thrower);
    thrower.facing = bearing(thrower.at, lob.order.at);

    note_deed(state.battle, thrower, Deed::Kind::lob, {thrower.at, blast.at});

    const Length thrown = distance(lob.flight.span.from, blast.at);
    const bool tells_range = lob.order.guess || !bars_measuring(state);
    Event event{.text = fmt::format("{} throws a grenade{}", thrower.label(),
                                    tells_range ? " " + to_text(thrown) : ""),
                .working = throw_working(lob, scatter, drift, thrown),
                .audience = thrower.audience(),
                .cues = {Cue::lob(thrower.at, blast.at)},
                .about = thrower.id.text};
    // A guess gives no range away.
    lob.order.guess ? play.report(std::move(event)) : report_by_eye(state, std::move(event), play);
    return resolve(state, blast, play).set("at", encode(blast.at));
}

} // namespace sandtable::skirmish
