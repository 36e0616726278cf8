#include "rules/battalion/patrol.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/shading.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/direct_fire.hpp"
#include "rules/battalion/going.hpp"
#include "rules/battalion/observation.hpp"
#include "rules/battalion/roll_call.hpp"
#include "rules/battalion/turn.hpp"
#include "rules/table/formation.hpp"

namespace sandtable::battalion {
namespace {

constexpr double lane_width = 0.25;

bool reaches(const Region& ground, const Footprint& base) {
    return !(ground & Region{{outline_of(base)}}).rings.empty();
}

bool is_within(const Element& scout, const Footprint& base, Length limit) {
    return within(gap_between(scout.footprint(), base).length, limit);
}

std::vector<Element*> unidentified_enemies(State& state, Side side) {
    std::vector<Element*> enemies;
    for (Element& enemy : state.elements) {
        if (are_enemies(enemy.side, side) && is_unidentified(state, enemy)) {
            enemies.push_back(&enemy);
        }
    }
    return enemies;
}

bool lies_in_wait(const State& state, const Element& enemy, Elements patrol) {
    return enemy.orders == Orders::ambush && std::ranges::any_of(patrol, [&](const Element* scout) {
               return is_within(*scout, ground_of(state, enemy), state.options.firefight);
           });
}

std::vector<Element*> ambushers_of(State& state, const CompanyId& company) {
    const std::vector<const Element*> patrol = elements_of(state, company);
    const Region ground = patrol_ground(state, company);
    std::vector<Element*> found = unidentified_enemies(state, patrol.front()->side);
    std::erase_if(found, [&](const Element* enemy) {
        return !lies_in_wait(state, *enemy, patrol) || !reaches(ground, ground_of(state, *enemy));
    });
    return found;
}

std::vector<Element*> found_by(State& state, const CompanyId& company) {
    const std::vector<const Element*> patrol = elements_of(state, company);
    const Region ground = patrol_ground(state, company);
    std::map<const Element*, Region> searched;
    const auto finds = [&](const Element* scout, const Element& enemy) {
        const Footprint base = ground_of(state, enemy);
        const Band band = spotting_band(eyes_of(*scout), quarry_of(enemy, scout->at), true);
        if (!is_within(*scout, base, state.options.length_of(band))) {
            return false;
        }
        if (!searched.contains(scout)) {
            searched[scout] = ground_searched(state, *scout, ground);
        }
        const bool is_in_house = !enemy.formation && posts_of(state, enemy).size() > 1;
        return reaches(searched[scout], is_in_house ? base.grown(state.options.contact) : base);
    };
    std::vector<Element*> found = unidentified_enemies(state, patrol.front()->side);
    std::erase_if(found, [&](const Element* enemy) {
        return std::ranges::none_of(patrol, [&](const Element* scout) { return finds(scout, *enemy); });
    });
    return found;
}

/// Each ambusher has a free shot at the nearest of the patrol.
void fire_on_patrol(State& state, Elements patrol, Play& play) {
    std::map<const Element*, std::vector<const Element*>> firers_at;
    for (const Element* enemy : known_enemies(state, patrol.front()->side)) {
        if (!enemy->formation && lies_in_wait(state, *enemy, patrol)) {
            firers_at[std::ranges::min(patrol, {}, [&](const Element* scout) {
                return distance(scout->at, enemy->at);
            })].push_back(enemy);
        }
    }
    for (const auto& [scout, firers] : firers_at) {
        if (const auto volley = volley_of(state, firers, *scout, Surprise::ambush)) {
            fire_volley(state, *volley, play);
        }
    }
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

Region ground_searched(const State& state, const Element& scout, const Region& covered) {
    Region seen;
    for (const Polygon& ring : covered.rings) {
        for (const Point post : posts_of(state, scout)) {
            Polygon corners = ring;
            corners.push_back(post);
            seen = seen | visible_from(sight_conditions_of(state), post, bounds_of(corners).grown(1));
        }
    }
    return covered & seen;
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
        if (const std::vector<Element*> ambushers = ambushers_of(state, order); !ambushers.empty()) {
            state.ambushed = order;
            play.report(
                {.text = "It is ambushed, and reports nothing until that is settled", .audience = audience});
            return Value().set(
                "ambush",
                reveal_all(state, ambushers,
                           "it springs its ambush on a patrol within firefight range (house rule)", play));
        }
    } else if (state.options.direct_fire && state.turn.number > 0 && !patrol.empty()) {
        fire_on_patrol(state, patrol, play);
    }
    const bool is_stopped =
        std::ranges::all_of(patrol, [&](const Element* scout) { return is_pinned(*scout, state.options); });
    const std::vector<Element*> found = is_stopped ? std::vector<Element*>() : found_by(state, order);
    if (found.empty()) {
        play.report({.text = who + (is_stopped ? " is pinned or lost, and reports nothing (house rule)"
                                               : " finds nothing"),
                     .audience = audience});
    }
    return Value().set("found", reveal_all(state, found, "by a patrol", play));
}

} // namespace sandtable::battalion
