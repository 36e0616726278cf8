#include "rules/table/rule_file/engagement.hpp"

#include "rules/table/rule_file/lines.hpp"
#include "rules/table/rule_file/working.hpp"
#include <numeric>

namespace sandtable::rule_file {
namespace {

Stand stand_between(const Combatant& attacker, const Combatant& target, const SightConditions& conditions) {
    struct Exposure {
        Sight sight = Sight::blocked;
        Length range{1e9};
    };
    Stand stand{.gap = {Exposure().range}};
    std::vector<Exposure> exposures(target.figures.size());
    for (const Piece& eye : attacker.figures) {
        std::optional<Length> nearest_seen;
        for (std::size_t index = 0; index < exposures.size(); ++index) {
            const Footprint base = target.figures[index].footprint();
            const Gap gap = gap_between(eye.footprint(), base);
            const Sight sight = sight_between(conditions, eye.at, base).sight;
            exposures[index] = {std::min(exposures[index].sight, sight),
                                std::min(exposures[index].range, gap.length)};
            stand.gap = gap.length < stand.gap.length ? gap : stand.gap;
            nearest_seen = sight == Sight::blocked ? nearest_seen
                                                   : std::min(gap.length, nearest_seen.value_or(gap.length));
        }
        if (nearest_seen) {
            stand.ranges.insert(stand.ranges.end(), attacker.men.value_or(1), nearest_seen->units());
        }
    }
    const auto seen_as = [&](Sight sight) { return std::ranges::count(exposures, sight, &Exposure::sight); };
    const Sight if_seen = seen_as(Sight::cover) >= seen_as(Sight::clear) ? Sight::cover : Sight::clear;
    stand.sight = stand.ranges.empty() ? Sight::blocked : if_seen;

    std::vector<std::size_t> order(exposures.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        return std::tuple(index == 0, exposures[index].sight == Sight::blocked, exposures[index].range);
    });
    std::ranges::transform(order, std::back_inserter(stand.exposed),
                           [&](std::size_t index) { return target.figures[index].id; });
    return stand;
}

/// The line down the middle of a block, with the table turned so that the unit faces up. Its ends are at 45°
/// from the block's corners, and bearings are taken from it. For round bases it is a point.
Box spine_of(const Combatant& unit) {
    std::vector<Point> corners;
    for (const Piece& figure : unit.figures) {
        for (const Point corner : figure.footprint().core) {
            corners.push_back(rotated(corner, Angle() - unit.figures.front().facing));
        }
    }
    const Box block = bounds_of(corners);
    const bool is_a_block = unit.figures.front().base.form == Shape::Form::rect;
    const Point half = is_a_block ? (block.size() - std::min(block.size().x, block.size().y)) / 2.0 : Point();
    return {block.centre() - half, block.centre() + half};
}

/// A blank or a dash on a card leaves the file's usual value.
Result<Amount> stat_of(const std::string& holder, const Stats& own, const Stats& usual,
                       const std::string& name) {
    for (const std::string* text : {own.find(name), usual.find(name)}) {
        if (text && text->find_first_not_of(" -") != std::string::npos) {
            return amount_of(*text);
        }
    }
    return refuse("{} has no {} on its card", holder, name);
}

Amount counter_of(const Combatant& unit, const CounterKind& kind) {
    const std::string* text = unit.counters.find(kind.name);
    switch (kind.form) {
    case CounterKind::Form::choice: return text ? *text : "";
    case CounterKind::Form::flag: return text ? 1.0 : 0.0;
    default: return text ? parse_number(*text).value_or(0) : 0.0;
    }
}

Result<Amount> fact_in(const Engagement& at, const Fact& fact, const SightConditions& conditions) {
    using enum Fact::Kind;
    const Ruleset& rules = *at.rules;
    const Combatant& unit = at.unit(fact.owner);
    const auto reach = std::ranges::find_if(
        rules.bands, [&](const Band& each) { return within(at.stand.gap.length, each.reach); });
    const std::string* place = unit.tracks.find(fact.name);
    switch (fact.kind) {
    case stat:
        return fact.owner == Fact::Owner::weapon
                   ? stat_of(at.weapon->name, at.weapon->stats, rules.weapon_stats, fact.name)
                   : stat_of(unit.name, unit.card.stats, rules.stats, fact.name);
    case counter: return counter_of(unit, *find_named(rules.kit.counters, fact.name));
    case track: return place ? Result<Amount>(amount_of(*place)) : refuse("this game keeps no {}", fact.name);
    case figures: return static_cast<double>(unit.strength());
    case count:
        return static_cast<double>(std::min(unit.strength(), at.weapon->count.value_or(unit.strength())));
    case arc:
        return arc_towards(rules.arcs, unit, centre_of(&unit == &at.attacker ? *at.target : at.attacker));
    case height: return static_cast<double>(conditions.obstacles.level_at(centre_of(unit)));
    case range: return at.stand.gap.length.units();
    case band: return reach == rules.bands.end() ? "beyond" : reach->name;
    case sight: return std::string(name_of(at.stand.sight));
    default: return at.stand.sight == Sight::cover ? 1.0 : 0.0;
    }
}

Result<> take_target(Engagement& at, Result<Combatant> target, const SightConditions& conditions) {
    if (!target) {
        return refused(target);
    }
    if (target->figures.front().id == at.attacker.figures.front().id) {
        return refuse("{} cannot be its own target", target->name);
    }
    const auto is_unknown = [&](const Piece& figure) {
        return !figure.audience().includes(viewer_of(at.attacker.side()));
    };
    // A host may aim at a unit that the side does not know of at all.
    if (!std::ranges::all_of(target->figures, is_unknown)) {
        std::erase_if(target->figures, is_unknown);
    }
    at.stand = stand_between(at.attacker, at.target.emplace(std::move(*target)), conditions);
    return {};
}

Result<> take_weapon(Engagement& at, const std::optional<std::string>& name) {
    const std::span<const Profile> weapons = weapons_of(at.attacker, *at.rules);
    if (weapons.empty()) {
        return refuse("{} has no weapon on its card", at.attacker.name);
    }
    const Profile* weapon = name ? find_named(weapons, *name) : &weapons.front();
    if (!weapon) {
        return refuse("{} has no weapon {}: it has {}", at.attacker.name, in_quotes(*name),
                      joined(names_in(weapons)));
    }
    const Profile* usual = find_named(at.rules->weapons, weapon->name);
    at.weapon = {weapon->name, weapon->count, usual ? usual->stats.under(weapon->stats) : weapon->stats};
    return {};
}

/// Works out every step that waits for no dice, and stops at a refusal.
Result<> settle_steps(Engagement& at, bool anyway) {
    at.steps.resize(at.procedure->steps.size());
    for (std::size_t index = 0; index < at.steps.size(); ++index) {
        const Step& step = at.procedure->steps[index];
        Result<> sound = caught(
            [&] { at.steps[index] = step.is_chancy ? 0.0 : work_out(step, at.givens(at.steps)).amount; });
        if (!sound) {
            return sound;
        }
        if (step.effect && step.effect->kind == Effect::Kind::refuse && is_something(at.steps[index])) {
            if (!anyway) {
                return refuse("{}", step.name);
            }
            at.waived = at.waived.value_or(step.name);
        }
    }
    return {};
}

} // namespace

Audience Combatant::known_to() const {
    return std::transform_reduce(figures.begin(), figures.end(), Audience(), std::bit_or(),
                                 std::mem_fn(&Piece::audience));
}

Audience Combatant::wholly_known_to() const {
    return std::transform_reduce(figures.begin(), figures.end(), Audience::all(), std::bit_and(),
                                 std::mem_fn(&Piece::audience));
}

std::span<const Profile> weapons_of(const Combatant& unit, const Ruleset& rules) {
    return unit.card.weapons.empty() ? rules.weapons : unit.card.weapons;
}

const Combatant& Engagement::unit(Fact::Owner owner) const {
    return owner == Fact::Owner::target && target ? *target : attacker;
}

Result<Engagement> engage(const std::optional<RuleFile>& file, const Attack& order,
                          const std::function<Result<Combatant>(const PieceId&)>& unit_with,
                          const SightConditions& conditions) {
    const Ruleset* rules = rules_in(file);
    if (!rules || rules->procedures.empty()) {
        return file && !rules ? refused(file->index().rules)
                              : refuse("there is no rule file with a procedure to follow");
    }
    const Procedure* procedure =
        order.procedure ? find_named(rules->procedures, *order.procedure) : &rules->procedures.front();
    if (!procedure) {
        return refuse("there is no procedure {}: there are {}", in_quotes(*order.procedure),
                      joined(names_in(rules->procedures)));
    }
    if (procedure->has_target != order.target.has_value()) {
        return refuse("{} {} target", procedure->name, procedure->has_target ? "needs a" : "has no");
    }
    return unit_with(order.by).and_then([&](Combatant attacker) {
        Engagement at{*file, rules, procedure, std::move(attacker)};
        return (order.target ? take_target(at, unit_with(*order.target), conditions) : Result<>())
            .and_then([&] { return procedure->has_weapon ? take_weapon(at, order.weapon) : Result<>(); })
            .and_then([&] {
                for (const Fact& fact : procedure->facts) {
                    at.facts.push_back(fact_in(at, fact, conditions));
                }
                return settle_steps(at, order.anyway);
            })
            .map([&] { return std::move(at); });
    });
}

std::string arc_towards(std::span<const Arc> arcs, const Combatant& unit, Point place) {
    const Box spine = spine_of(unit);
    const Point seen = rotated(place, Angle() - unit.figures.front().facing);
    const Angle towards = bearing(glm::clamp(seen, spine.min, spine.max), seen);
    constexpr double slack = 1e-6;
    const auto found = std::ranges::find_if(arcs, [&](const Arc& arc) {
        return arc.from == arc.to ||
               (towards - arc.from + Angle(slack)).degrees() <= (arc.to - arc.from).degrees() + 2 * slack;
    });
    return found == arcs.end() ? "" : found->name;
}

Point start_of_arc(const Combatant& unit, Angle edge) {
    const Box spine = spine_of(unit);
    return rotated(glm::clamp(spine.centre() + heading(edge) * 1e6, spine.min, spine.max),
                   unit.figures.front().facing);
}

Point centre_of(const Combatant& unit) {
    return std::transform_reduce(unit.figures.begin(), unit.figures.end(), Point(), std::plus(),
                                 std::mem_fn(&Piece::at)) /
           static_cast<double>(unit.figures.size());
}

} // namespace sandtable::rule_file
