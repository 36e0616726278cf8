#include "rules/battalion/artillery.hpp"

#include "engine/data/text.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::battalion {
namespace {

Shelling shell_target(const State& state, const Shoot& shoot, const Shoot::Target& target,
                      std::string_view who, Dice& dice) {
    return target.immune ? Shelling{} : shell(shoot.weapon, target.protection, who, state.options, dice);
}

Value described(const Shoot::Target& target) {
    return Value().set("protection", encode(target.protection)).set("immune", target.immune);
}

Event take_hits(State& state, const Shoot& shoot, const Shoot::Target& target, Shelling shelling) {
    Element& element = *find_piece(state.elements, target.id);
    const bool was_pinned = is_pinned(element, state.options);
    element.hits = std::min(element.hits + shelling.hits, most_hits);
    const bool destroyed = element.hits >= state.options.hits_to_remove;
    const bool newly_pinned = !was_pinned && !destroyed && is_pinned(element, state.options);

    const std::string hits = shelling.hits == 0 ? "no hits" : counted(shelling.hits, "hit");
    Event event{.text =
                    fmt::format("{} takes {}{}", element.label(), hits, newly_pinned ? " and is pinned" : ""),
                .working = {target.immune ? "in a fortification on ambush orders"
                                          : shelling_working(shoot.weapon, target.protection, shelling)},
                .audience = element.audience(),
                .cues = {Cue::caption(element.at, destroyed ? "Destroyed" : capitalised(hits))}};
    if (shelling.hits > 0) {
        event.brief = fmt::format("{} {}{}", element.label(), destroyed ? "destroyed" : hits,
                                  newly_pinned ? ", pinned" : "");
    }
    if (newly_pinned) {
        event.working.push_back(
            fmt::format("{} pin an element (house)", counted(state.options.hits_to_pin, "hit")));
    }
    if (target.added) {
        event.working.emplace_back("added as a target by the host");
    }
    return event;
}

} // namespace

Result<Shoot> check(const State& state, const Artillery& order) {
    const auto is_element = [&](const PieceId& id) { return find_piece(state.elements, id) != nullptr; };
    return check_point(*state.table.map, order.at)
        .and_then([&] { return check_rulings(order.add, order.drop, is_element); })
        .map([&] {
            Shoot shoot{order.weapon,
                        {order.shape.value_or(state.options.usual_template), order.at, order.facing}};
            const Footprint beaten = shoot.area.footprint();
            const Footprint fringe = beaten.grown(inches(0.75));
            for (const Element& element : state.elements) {
                const bool under = touches(beaten, state.options.any_touch_counts ? element.footprint()
                                                                                  : footprint_of(element.at));
                const bool dropped = under && lists(order.drop, element.id);
                if (dropped) {
                    shoot.dropped.push_back(element.id);
                }
                if (under ? !dropped : lists(order.add, element.id)) {
                    shoot.targets.push_back(
                        {element.id, protection_of(element, state.options), is_immune(element), !under});
                } else if (touches(fringe, element.footprint())) {
                    shoot.borderline.push_back(element.id);
                }
            }
            return shoot;
        });
}

Odds<int> hit_odds(const State& state, const Shoot& shoot, const Shoot::Target& target) {
    return odds_of([&](Dice& dice) { return shell_target(state, shoot, target, {}, dice).hits; });
}

Value odds_reply(const State& state, const Shoot& shoot) {
    Value::Object targets;
    for (const Shoot::Target& target : shoot.targets) {
        targets.push_back(
            {target.id.text, described(target).set("odds", encode_odds(hit_odds(state, shoot, target)))});
        if (target.immune) {
            targets.back().value.set("hits", 0);
        }
    }
    return Value().set("targets", std::move(targets));
}

Value resolve(State& state, const Shoot& shoot, Play& play) {
    const Shape& shape = shoot.area.shape;
    play.report({.text = fmt::format("{} fire falls on a {} template",
                                     capitalised(spoken(name_of(shoot.weapon))), to_text(shape)),
                 .audience = Audience::all(),
                 .cues = {Cue::burst(shoot.area.at, std::max(shape.width, shape.depth) * 0.75)}});
    Value::Object targets;
    for (const Shoot::Target& target : shoot.targets) {
        const Shelling shelling = shell_target(
            state, shoot, target, named_for_dice(*find_piece(state.elements, target.id)), play.dice);
        play.report(take_hits(state, shoot, target, shelling));
        targets.push_back({target.id.text, described(target).set("hits", shelling.hits)});
    }
    for (const PieceId& id : shoot.dropped) {
        const Element& element = *find_piece(state.elements, id);
        play.report(
            {.text = "The host drops " + element.label() + " as a target", .audience = element.audience()});
    }
    state.table.smoke.push_back(shoot.area);
    return Value().set("targets", std::move(targets));
}

} // namespace sandtable::battalion
