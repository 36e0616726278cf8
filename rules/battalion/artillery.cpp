#include "rules/battalion/artillery.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/going.hpp"
#include <numeric>

namespace sandtable::battalion {
namespace {

constexpr Length fringe = inches(0.75);

Result<Shoot::Laid> laid_of(const State& state, const Mission& order, const Salvo& salvo, Point at) {
    Shoot::Laid laid{salvo, {salvo.shape.value_or(state.options.usual_template), at, salvo.facing}, salvo.by};
    if (salvo.by) {
        const Battery* battery = find_named(state.batteries, order.side, *salvo.by);
        if (!battery) {
            return refuse("{} has no battery called {}", title_of(order.side), in_quotes(*salvo.by));
        }
        if (std::ranges::count(order.salvos, salvo.by, &Salvo::by) > 1) {
            return refuse("{} is given twice, and a battery lays one template", in_quotes(*salvo.by));
        }
        laid.guns = *battery;
        laid.is_repeat = battery->requests > 0;
    }
    return check_point(*state.table.map, at).map([&] { return laid; });
}

/// In the order placed.
std::vector<std::size_t> candidates_of(const State& state, const Mission& order, const Box& ground) {
    std::vector<std::size_t> found = state.whereabouts.close_to(state.elements, ground);
    for (const PieceId& id : order.add) {
        found.push_back(find_piece(state.elements, id) - state.elements.data());
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    std::erase_if(found, [&](std::size_t index) { return state.elements[index].formation.has_value(); });
    return found;
}

void find_targets(const State& state, const Mission& order, Shoot& shoot) {
    std::vector<Footprint> beaten;
    std::vector<Point> corners;
    for (const Shoot::Laid& laid : shoot.templates) {
        const Box bounds = beaten.emplace_back(laid.area.footprint()).grown(fringe).bounds();
        corners.insert(corners.end(), {bounds.min, bounds.max});
    }
    for (const std::size_t index : candidates_of(state, order, bounds_of(corners))) {
        const Element& element = state.elements[index];
        const Footprint base = element.footprint();
        Shoot::Target target{.id = element.id,
                             .index = index,
                             .friendly = element.side == order.side && order.side != Side::neutral};
        std::size_t nearest = 0;
        for (std::size_t each = 0; each < beaten.size(); ++each) {
            if (touches(beaten[each], state.options.any_touch_counts ? base : footprint_of(element.at))) {
                target.under.push_back(each);
            }
            nearest =
                distance(beaten[each].centre(), element.at) < distance(beaten[nearest].centre(), element.at)
                    ? each
                    : nearest;
        }
        target.added = target.under.empty() && lists(order.add, element.id);
        if (target.added) {
            target.under = {nearest};
        } else if (!target.under.empty() && lists(order.drop, element.id)) {
            target.under.clear();
            shoot.dropped.push_back(element.id);
        }
        if (!target.under.empty()) {
            shoot.targets.push_back(std::move(target));
        } else if (std::ranges::any_of(
                       beaten, [&](const Footprint& each) { return touches(each.grown(fringe), base); })) {
            shoot.borderline.push_back(element.id);
        }
    }
}

/// Only an identified enemy counts, or the odds would give a hidden one away.
bool is_defensive(const State& state, const Shoot& shoot) {
    return std::ranges::any_of(shoot.targets, [&](const Shoot::Target& target) {
        const Element& enemy = state.elements[target.index];
        const Footprint base = enemy.footprint();
        const auto is_defender = [&](std::size_t index) {
            const Element& own = state.elements[index];
            return own.side == shoot.side && own.orders == Orders::defend &&
                   within(gap_between(own.footprint(), base).length, state.options.inf_move);
        };
        return are_enemies(enemy.side, shoot.side) && enemy.audience() == Audience::all() &&
               std::ranges::any_of(
                   state.whereabouts.close_to(state.elements,
                                              base.grown(state.options.inf_move + tolerance).bounds()),
                   is_defender);
    });
}

/// Guns that are described on the spot need no observer and spend no ammunition.
Result<> check_unlisted_guns(const State& state, Side side) {
    return has_limits(state) && std::ranges::count(state.batteries, side, &Battery::side) > 0
               ? refuse("the fire must come from one of {}'s batteries", title_of(side))
               : Result<>();
}

Result<> check_kind(const Mission& order, const Element* single) {
    if (order.salvos.size() < (stacks(order.kind) ? 2 : 1)) {
        return refuse("a {} needs at least {}", spoken(name_of(order.kind)),
                      stacks(order.kind) ? "two templates" : "one template");
    }
    if (order.target && (!single || single->formation)) {
        return single ? refuse("{} cannot be shot at until it has deployed", single->label())
                      : refuse("there is no element {}", in_quotes(order.target->text));
    }
    return order.target && order.kind != MissionKind::shoot
               ? refuse("only a plain shoot can be at a single target")
               : Result<>();
}

} // namespace

Result<> check_request(const State& state, const Battery& battery, Point at) {
    if (battery.ammunition == 0) {
        return refuse("there is no ammunition left for {}", battery.name);
    }
    if (!battery.observer || !state.options.observers_must_see) {
        return {};
    }
    // An observer can call fire into smoke that he sees the edge of, or no template could be laid twice.
    std::vector<Area> smoke = state.table.smoke;
    std::erase_if(smoke, [&](const Area& cloud) { return touches(cloud.footprint(), footprint_of(at)); });
    SightConditions conditions = sight_conditions_of(state);
    conditions.smoke = smoke;
    std::vector<const Element*> eyes = elements_of(state, *battery.observer);
    if (const Element* hq = hq_of(state, battery.observer->battalion); hq && hq->formation) {
        eyes.push_back(hq);
    }
    const auto sees = [&](const Element* eye) {
        return std::ranges::any_of(posts_of(state, *eye), [&](Point post) {
            const Sighting sighting = sight_between(conditions, post, footprint_of(at));
            // The near side of a house will do.
            return sighting.sight != Sight::blocked || within(distance(sighting.at, at), state.options.close);
        });
    };
    return std::ranges::any_of(eyes, sees)
               ? Result<>()
               : refuse("the observer for {}, with {}, {}", battery.name, called(state, *battery.observer),
                        eyes.empty() ? "is lost" : "cannot see that");
}

Result<Shoot> check(const State& state, const Mission& order) {
    const Element* single = order.target ? find_piece(state.elements, *order.target) : nullptr;
    const auto is_element = [&](const PieceId& id) { return find_piece(state.elements, id) != nullptr; };
    if (const auto sound = check_kind(order, single).and_then([&] {
            return check_rulings(order.add, order.drop, is_element);
        });
        !sound) {
        return refused(sound);
    }
    Shoot shoot{.kind = order.kind, .side = order.side, .is_single = single != nullptr};
    for (const Salvo& salvo : order.salvos) {
        const auto laid = laid_of(state, order, salvo, single ? single->at : salvo.at);
        if (!laid) {
            return refused(laid);
        }
        const auto allowed =
            salvo.by
                ? check_request(state, *find_named(state.batteries, order.side, *salvo.by), laid->area.at)
                : check_unlisted_guns(state, order.side);
        if (!allowed && !order.anyway) {
            return refused(allowed);
        }
        shoot.waived = allowed ? shoot.waived : allowed.error().reason;
        shoot.templates.push_back(*laid);
    }
    if (single) {
        std::vector<std::size_t> all(shoot.templates.size());
        std::iota(all.begin(), all.end(), 0);
        shoot.targets = {{single->id, static_cast<std::size_t>(single - state.elements.data()), all, false,
                          single->side == order.side}};
    } else {
        find_targets(state, order, shoot);
    }
    shoot.is_defensive =
        std::ranges::any_of(shoot.templates, &Shoot::Laid::is_repeat) && is_defensive(state, shoot);
    return shoot;
}

Result<Shoot> check(const State& state, const Artillery& order) {
    return check(state,
                 Mission{.salvos = {{{order.weapon}, std::nullopt, order.at, order.shape, order.facing}},
                         .add = order.add,
                         .drop = order.drop});
}

} // namespace sandtable::battalion
