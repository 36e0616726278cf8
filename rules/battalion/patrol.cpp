#include "rules/battalion/patrol.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/going.hpp"
#include "rules/battalion/observation.hpp"
#include "rules/battalion/turn.hpp"
#include "rules/table/formation.hpp"

namespace sandtable::battalion {
namespace {

constexpr double lane_width = 0.25;

/// Those that a patrol finds; with `ambushers`, only those that spring on it.
std::vector<Element*> found_by(State& state, const CompanyId& company, bool ambushers) {
    const std::vector<const Element*> patrol = elements_of(state, company);
    const Region ground = patrol_ground(state, company);
    std::vector<Element*> found;
    for (Element& enemy : state.elements) {
        if (patrol.empty() || !are_enemies(enemy.side, patrol.front()->side) ||
            !is_unidentified(state, enemy)) {
            continue;
        }
        // A patrol that is stopped at the edge of a wood or a wall still reaches a base that touches that
        // edge.
        const Footprint base = enemy.formation ? footprint_of_formation(state, enemy) : enemy.footprint();
        const auto finds_it = [&](const Element* scout) {
            return ambushers
                       ? enemy.orders == Orders::ambush &&
                             within(gap_between(scout->footprint(), base).length, state.options.firefight)
                       : identifies(state, *scout, enemy, true);
        };
        if (std::ranges::any_of(patrol, finds_it) && !(ground & Region{{outline_of(base)}}).rings.empty()) {
            found.push_back(&enemy);
        }
    }
    return found;
}

Value reveal_all(State& state, std::span<Element* const> found, const std::string& how, Play& play) {
    Value::List ids;
    for (Element* element : found) {
        reveal(state, *element, how, play);
        ids.emplace_back(element->id.text);
    }
    return ids;
}

} // namespace

Region patrol_ground(const State& state, const CompanyId& company) {
    const std::vector<const Element*> patrol = elements_of(state, company);
    if (patrol.empty()) {
        return {};
    }
    const Point ahead = heading(patrol.front()->facing);
    const Segment front = front_of(std::vector<const Piece*>(patrol.begin(), patrol.end()));
    Length reach;
    for (const Element* scout : patrol) {
        reach =
            std::max(reach, state.options.length_of(spotting_band(eyes_of(*scout), Quarry::vehicle, true)));
    }
    const Point depth = ahead * reach.units();
    const std::vector<Segment> limits =
        patrol_limits(*state.table.map, std::ranges::all_of(patrol, &Element::is_vehicle),
                      bounds_of(std::array{front.from, front.to, front.from + depth, front.to + depth}));
    const int lanes =
        std::clamp(static_cast<int>(std::ceil(distance(front.from, front.to).units() / lane_width)), 1, 400);
    Polygon outline{front.to, front.from};
    for (int lane = 0; lane <= lanes; ++lane) {
        const Point start = front.at(static_cast<double>(lane) / lanes);
        double open = 1;
        for (const Segment& limit : limits) {
            open = std::min(open, crossing({start, start + depth}, limit).value_or(1));
        }
        outline.push_back(start + depth * open);
    }
    return united(std::array{outline}) & region_of({{0, 0}, state.table.map->size});
}

Result<Patrol> check(const State& state, const Patrol& order) {
    return require_company(state, order).and_then([&](const Battalion* battalion) -> Result<Patrol> {
        if (state.ambushed) {
            return *state.ambushed == order
                       ? Result<Patrol>(order)
                       : refuse("the ambush of {} must be settled first", called(state, *state.ambushed));
        }
        if (elements_of(state, order).empty() || !battalion->is_deployed()) {
            return refuse("{} must be deployed on the table to patrol", called(state, order));
        }
        return (order.anyway ? Result<>() : check_point_to_spend(state, *battalion)).map([&] {
            return order;
        });
    });
}

Value resolve(State& state, const Patrol& order, Play& play) {
    const Battalion& battalion = *find_battalion(state, order.battalion);
    const std::vector<const Element*> patrol = elements_of(state, order);
    Audience audience = Audience::all();
    for (const Element* scout : patrol) {
        audience = audience & scout->audience();
    }
    const std::string who = called(state, order);
    if (!std::exchange(state.ambushed, std::nullopt)) {
        spend_point(state, battalion);
        play.report({.text = who + " patrols",
                     .working = order.anyway ? std::vector<std::string>{"by the host's ruling"}
                                             : std::vector<std::string>(),
                     .audience = audience});
        if (const std::vector<Element*> ambushers = found_by(state, order, true); !ambushers.empty()) {
            state.ambushed = order;
            play.report(
                {.text = "It is ambushed, and reports nothing until that is settled", .audience = audience});
            return Value().set(
                "ambush", reveal_all(state, ambushers,
                                     "it springs its ambush on a patrol within firefight (house)", play));
        }
    }
    const bool is_stopped =
        std::ranges::all_of(patrol, [&](const Element* scout) { return is_pinned(*scout, state.options); });
    const std::vector<Element*> found = is_stopped ? std::vector<Element*>() : found_by(state, order, false);
    if (found.empty()) {
        play.report({.text = who + (is_stopped ? " is pinned or lost, and reports nothing (house)"
                                               : " finds nothing"),
                     .audience = audience});
    }
    return Value().set("found", reveal_all(state, found, "by a patrol", play));
}

} // namespace sandtable::battalion
