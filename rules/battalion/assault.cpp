#include "rules/battalion/assault.hpp"

#include "rules/battalion/strike.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::battalion {
namespace {

Length gap_to(const Element& one, const Element& other) {
    return gap_between(one.footprint(), other.footprint()).length;
}

/// Only those that the attackers know of count, or the odds would give a hidden one away.
int supports_of(const State& state, const Element& target) {
    return static_cast<int>(
        std::ranges::count_if(known_enemies(state, enemy_of(target.side)), [&](const Element* each) {
            return each != &target && !each->formation && !is_pinned(*each, state.options) &&
                   within(gap_to(*each, target), state.options.close);
        }));
}

Damage damage_to(const Element& element, const Options& options) {
    if (is_pinned(element, options)) {
        return Damage::pinned;
    }
    return element.hits > 0 ? Damage::hit : Damage::none;
}

std::string_view outcome_of(bool succeeds) {
    return succeeds ? "carried" : "repulsed";
}

} // namespace

Result<Rush> check(const State& state, const Assault& order) {
    return check_engagement(state, order).and_then([&](const Engaged& engaged) -> Result<Rush> {
        const Options& options = state.options;
        const Element& target = *engaged.target;
        std::vector<PieceId> attackers;
        Length nearest = options.close;
        for (const Element* element : engaged.elements) {
            if (!is_pinned(*element, options) && within(gap_to(*element, target), options.close)) {
                attackers.push_back(element->id);
                nearest = std::min(nearest, gap_to(*element, target));
            }
        }
        if (attackers.empty()) {
            return refuse("an assault needs an element that is within {} and is not pinned",
                          to_text(options.close));
        }
        const Character character = character_of(state, *engaged.elements.front());
        const AssaultFactors factors{character.grade, static_cast<int>(attackers.size()), character.assault,
                                     damage_to(target, options), supports_of(state, target)};
        return Rush{engaged.act,
                    attackers,
                    target.id,
                    nearest,
                    {factors.stepping(), needed_against(protection_of(target, options), options)}};
    });
}

Value odds_reply(const State& /*state*/, const Rush& rush) {
    return Value().set("odds", encode_odds(odds_of([&](Dice& dice) {
                           return std::string(outcome_of(rush.attempt.roll({}, dice).succeeds));
                       })));
}

Value resolve(State& state, const Rush& rush, Play& play) {
    const Element& target = *find_piece(state.elements, rush.target);
    const Element& first = *find_piece(state.elements, rush.attackers.front());
    Event event{.audience = target.audience()};
    for (const PieceId& id : rush.attackers) {
        give_away(state, id, play);
        const Element& attacker = *find_piece(state.elements, id);
        event.cues.push_back(Cue::shot(attacker.at, target.at));
        event.audience = event.audience & attacker.audience();
    }
    const auto [succeeds, working] = rush.attempt.roll(subject_of(first).under("assault"), play.dice);
    event.text =
        fmt::format("{} assaults {}, from {}, and {}",
                    rush.attackers.size() > 1 ? company_called(state, first) : first.label(), target.label(),
                    to_text(rush.range), succeeds ? "overruns it" : "is thrown back");
    event.working = {fmt::format("close assault is a house rule; the target is {}",
                                 name_of(protection_of(target, state.options))),
                     working};
    play.report(std::move(event));
    if (succeeds) {
        play.report(take_hits(state, rush.target, state.options.hits_to_remove - target.hits, {}, false));
    } else {
        for (const PieceId& id : rush.attackers) {
            play.report(take_hits(state, id, 1, {}, false));
        }
    }
    spend_act(state, rush.act, play);
    return Value().set("result", outcome_of(succeeds));
}

} // namespace sandtable::battalion
