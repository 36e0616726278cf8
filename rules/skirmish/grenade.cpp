#include "rules/skirmish/grenade.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/table/purpose.hpp"

#include <cmath>

namespace sandtable::skirmish {
namespace {

constexpr int scatter_die = 10;

/// How a throw is misjudged: the first die less the second.
struct Scatter {
    int over = 0;
    int under = 0;
};

Scatter roll_scatter(const Options& options, const Lob& lob, Dice& dice) {
    if (options.scatter_percent == 0 || lob.order.guess) {
        return {};
    }
    const int over = dice.roll({"throwing-long", scatter_die});
    return {over, dice.roll({"throwing-short", scatter_die})};
}

Point landing(const State& state, const Lob& lob, Scatter scatter) {
    return lob.flight.span.at(scatter_factor(scatter.over - scatter.under, state.options));
}

Blast blast_of(const State& state, const Lob& lob, Scatter scatter) {
    return blast_at(state, landing(state, lob, scatter), find_piece(state.men, lob.order.by));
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

Blast blast_at(const State& state, Point at, const Man* thrower) {
    SightConditions without_smoke = sight_conditions_of(state);
    without_smoke.smoke = {};
    Blast blast{.at = at, .thrower = thrower ? std::optional(thrower->id) : std::nullopt};
    for (const Man& man : state.men) {
        const Length distance = gap_between(footprint_of(at), man.footprint()).length;
        const bool spared = thrower && man.side == thrower->side && !state.options.blast_hurts_friends;
        if (man.is_dead() || spared || blast_loss(distance) == 0) {
            continue;
        }
        const Sighting sighting = sight_between(without_smoke, at, man.footprint());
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
    play.report({.text = "A grenade bursts",
                 .audience = Audience::all(),
                 .cues = {Cue::burst(blast.at, blast_radius)}});
    for (const Blast::Victim& victim : blast.victims) {
        Man& man = *find_piece(state.men, victim.id);
        if (victim.loss > 0) {
            inflict(state.battle, man, suffer(subject_of(man), man.ce, victim.loss, play.dice),
                    {Cause::grenade, blast.thrower, blast_working(victim.distance)}, play);
        } else {
            play.report(
                {.text = fmt::format("{} is shielded by the {} (house)", man.label(), spoken(victim.shield)),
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
        return Lob{order, flight, blast_at(state, flight.span.to, thrower)};
    });
}

Segment landing_range(const State& state, const Lob& lob) {
    return {landing(state, lob, {1, scatter_die}), landing(state, lob, {scatter_die, 1})};
}

std::map<PieceId, Odds<int>> lob_odds(const State& state, const Lob& lob) {
    const Odds<int> errors = odds_of([&](Dice& dice) {
        const Scatter scatter = roll_scatter(state.options, lob, dice);
        return scatter.over - scatter.under;
    });
    std::map<PieceId, Odds<int>> odds;
    for (const auto& [error, chance] : errors) {
        for (const Blast::Victim& victim : blast_of(state, lob, {error, 0}).victims) {
            if (victim.loss > 0) {
                odds[victim.id][victim.loss] += chance;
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
    const Scatter scatter = roll_scatter(state.options, lob, play.dice);
    const Blast blast = blast_of(state, lob, scatter);
    Man& thrower = *find_piece(state.men, lob.order.by);
    --thrower.grenades;
    thrower.hand = Hand::empty;
    spend_action(state, thrower);
    thrower.facing = bearing(thrower.at, lob.order.at);

    const std::string thrown = to_text(distance(lob.flight.span.from, blast.at));
    const bool tells_range = lob.order.guess || !bars_measuring(state);
    Event event{.text =
                    fmt::format("{} throws a grenade{}", thrower.label(), tells_range ? " " + thrown : ""),
                .audience = thrower.audience(),
                .cues = {Cue::lob(thrower.at, blast.at)}};
    if (scatter.over > 0) {
        event.working = {fmt::format("scatter (house): {} × (1 + ({} − {}) × {}%) = {}",
                                     to_text(lob.flight.length), scatter.over, scatter.under,
                                     state.options.scatter_percent, thrown)};
    }
    report_by_eye(state, std::move(event), play);
    return resolve(state, blast, play).set("at", encode(blast.at));
}

} // namespace sandtable::skirmish
