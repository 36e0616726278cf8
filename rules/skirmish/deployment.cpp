#include "rules/skirmish/deployment.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/landscape.hpp"
#include "rules/skirmish/mission_plans.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/skirmish/turn.hpp"

#include <cmath>

namespace sandtable::skirmish {
namespace {

/// How a zone lies to the enemy's.
struct Frontage {
    Box zone;
    Point forward{};
    /// Along the front of his zone.
    std::vector<Point> enemy_eyes;

    /// A step back from the front, and from 0 to 1 along it.
    Point at(double share) const {
        const Point half = zone.size() / 2.0;
        const Point sideways = glm::abs(Point(forward.y, forward.x));
        const double to_front = std::max(0.0, glm::dot(glm::abs(forward), half) - 1.2);
        return zone.centre() + forward * to_front + sideways * half * (2 * share - 1);
    }
};

Frontage frontage_of(const State& state, Side side) {
    const Box own = zone_of(state, side);
    const Box his = zone_of(state, enemy_of(side));
    const Point toward = his.centre() - own.centre();
    const Point forward = std::abs(toward.x) > std::abs(toward.y) ? Point(std::copysign(1, toward.x), 0)
                                                                  : Point(0, std::copysign(1, toward.y));
    Frontage frontage{own, forward};
    constexpr int eyes = 9;
    for (int eye = 0; eye < eyes; ++eye) {
        frontage.enemy_eyes.push_back(Frontage{his, -forward}.at((eye + 0.5) / eyes));
    }
    return frontage;
}

/// In inches that a man would walk to be rid of it: being seen from the enemy's zone, having no cover ahead,
/// and having a hedge to climb as his first move.
double drawback_of(const SightConditions& conditions, const Frontage& frontage, Point at) {
    const auto sight_from = [&](Point eye) {
        return sight_between(conditions, eye, footprint_of({}, at, {})).sight;
    };
    double drawback = sight_from(at + frontage.forward * 8.0) == Sight::clear ? 1 : 0;
    for (const Point eye : frontage.enemy_eyes) {
        drawback += row_for(std::array{4.0, 2.0, 0.0}, sight_from(eye));
    }
    return drawback + (is_straight_walk(conditions.obstacles, at, at + frontage.forward * 2.0) ? 0 : 1.5);
}

/// The best place near the ideal one where he may stand, along a spiral; the ideal one if there is none.
Point place_near(const State& state, const Man& man, Point ideal,
                 const std::function<double(Point)>& drawback_at) {
    constexpr int tries = 600;
    constexpr int most_compared = 40;
    Point best = ideal;
    double least = std::numeric_limits<double>::infinity();
    for (int index = 0, compared = 0; index < tries && compared < most_compared; ++index) {
        const double away = 0.4 * std::sqrt(index);
        const Point at = glm::round((ideal + heading(Angle(index * 137.5)) * away) * 10.0) / 10.0;
        if (away < least && check_deployed_at(state, man, at)) {
            ++compared;
            const double cost = away + drawback_at(at);
            best = cost < least ? at : best;
            least = std::min(least, cost);
        }
    }
    return best;
}

/// Stands each of a side's living men where `place` says, given his share of the way along the line.
void form_line(State& state, Side side, const std::function<Point(const Man&, double)>& place) {
    const auto is_in_line = [&](const Man& man) { return man.side == side && !man.is_dead(); };
    const auto gaps = static_cast<double>(std::ranges::count_if(state.men, is_in_line) + 1);
    const Angle facing = bearing({0, 0}, frontage_of(state, side).forward);
    int posted = 0;
    for (Man& man : state.men) {
        if (is_in_line(man)) {
            man.at = place(man, ++posted / gaps);
            man.pose = Pose::standing;
            man.facing = facing;
        }
    }
    state.battle.patrols[side].deployed = false;
}

Result<> check_zone(const State& state, const std::vector<Point>& corners) {
    const Box table{{0, 0}, state.table.map->size};
    if (corners.size() == 1 || !std::ranges::all_of(corners, [&](Point at) { return table.contains(at); })) {
        return refuse("a zone is two opposite corners, both on the table");
    }
    return {};
}

void post(State& state, const Deploy& order) {
    for (const Posting& each : order.men) {
        Man& man = *find_piece(state.men, each.id);
        man.at = each.at;
        man.pose = each.pose;
    }
}

} // namespace

Box zone_of(const State& state, Side side) {
    if (const std::vector<Point>& corners = state.battle.patrols[side].zone; !corners.empty()) {
        return bounds_of(corners);
    }
    const Point size = state.table.map->size;
    const double depth = std::min(state.options.deployment_depth.units(), size.y / 2);
    return side == Side::red ? Box{{0, size.y - depth}, size} : Box{{0, 0}, {size.x, depth}};
}

Result<> check_deployed_at(const State& state, const Man& man, Point at) {
    if (!zone_of(state, man.side).grown((tolerance - man.base.width / 2).units()).contains(at)) {
        return refuse("{} must deploy wholly within {}'s zone", man.label(), title_of(man.side));
    }
    return check_room(state, man, at);
}

bool is_seen_from_enemy_zone(const State& state, const Man& man) {
    const SightConditions conditions = sight_conditions_of(state);
    return std::ranges::any_of(frontage_of(state, man.side).enemy_eyes, [&](Point eye) {
        return sight_between(conditions, eye, man.footprint()).sight != Sight::blocked;
    });
}

void take_posts(State& state, Side side, Stretch stretch) {
    constexpr Length interval = inches(2.5);
    const Frontage frontage = frontage_of(state, side);
    SightConditions conditions = sight_conditions_of(state);
    conditions.lying.clear();
    std::vector<Point> taken;
    form_line(state, side, [&](const Man& man, double share) {
        return taken.emplace_back(
            place_near(state, man, frontage.at(std::lerp(stretch.from, stretch.to, share)), [&](Point at) {
                const bool is_crowded =
                    std::ranges::any_of(taken, [&](Point other) { return distance(other, at) < interval; });
                return drawback_of(conditions, frontage, at) + (is_crowded ? 3 : 0);
            }));
    });
}

void line_up(State& state, Side side) {
    if (state.battle.mission.exists()) {
        take_posts(state, side, {});
        return;
    }
    const Box zone = zone_of(state, side);
    form_line(state, side, [&](const Man& man, double share) {
        return place_near(state, man, {zone.min.x + zone.size().x * share, zone.centre().y},
                          [](Point) { return 0.0; });
    });
}

Result<Deployment> check(const State& state, const Deployment& order) {
    if (state.campaign.exists()) {
        return refuse("in a campaign, deployment opens when both patrols are chosen");
    }
    for (const Side side : both_sides) {
        if (!order.fresh && strength_of(state, side).men == 0) {
            return refuse("{} has no living man on the table", title_of(side));
        }
        for (const Man& man : order.fresh ? fresh_patrol(side, state.options) : std::vector<Man>()) {
            if (find_piece(state.table.tokens, man.id)) {
                return refuse("there is already a piece with the id {}", in_quotes(man.id.text));
            }
        }
    }
    return check_zone(state, order.red_zone)
        .and_then([&] { return check_zone(state, order.blue_zone); })
        .map([&] { return order; });
}

Value resolve(State& state, const Deployment& order, Play& play) {
    clear_battle(state, Stage::deployment);
    state.battle.patrols.red.zone = order.red_zone;
    state.battle.patrols.blue.zone = order.blue_zone;
    if (order.fresh) {
        state.men = fresh_patrol(Side::red, state.options);
        std::ranges::copy(fresh_patrol(Side::blue, state.options), std::back_inserter(state.men));
    }
    for (const Side side : both_sides) {
        line_up(state, side);
    }
    play.report({.text = order.fresh ? "Two fresh patrols deploy" : "The patrols deploy",
                 .audience = Audience::all()});
    return {};
}

Result<Deploy> check(const State& state, const Deploy& order) {
    if (state.battle.stage != Stage::deployment) {
        return refuse("this is not the time to deploy");
    }
    Result<> sound = check_fighting(order.side);
    for (const Posting& each : order.men) {
        sound = sound.and_then([&] { return check_chosen(each.pose); })
                    .and_then([&] { return living_man(state, each.id); })
                    .and_then([&](const Man* man) {
                        return man->side == order.side
                                   ? Result<>()
                                   : refuse("{} is not {}'s", man->label(), title_of(order.side));
                    });
    }
    if (!sound) {
        return refused(sound);
    }
    // One man may take the place that another is leaving.
    State after = state;
    post(after, order);
    for (const Posting& each : order.men) {
        sound = sound.and_then(
            [&] { return check_deployed_at(after, *find_piece(after.men, each.id), each.at); });
    }
    return sound.map([&] { return order; });
}

Value resolve(State& state, const Deploy& order, Play& play) {
    post(state, order);
    state.battle.patrols[order.side].deployed = true;
    play.report({.text = fmt::format("{} has deployed", title_of(order.side)), .audience = Audience::all()});
    return {};
}

Result<> check_field(const Map& map) {
    return map.unit == MapUnit::inches ? check_map(map) : refuse("a skirmish needs a map in inches");
}

Result<Map> check(const State& state, const ChooseField& order) {
    if (!state.battle.is_forming()) {
        return refuse("the table can be changed only while the patrols muster or deploy");
    }
    if (order.map.has_value() == order.seed.has_value()) {
        return refuse("give either 'map' or 'seed'");
    }
    return order.map ? check_field(*order.map).map([&] { return *order.map; })
                     : generated_table(Seed(static_cast<std::uint64_t>(*order.seed)));
}

Value resolve(State& state, const Map& map, Play& play) {
    state.table = {.title = state.table.title, .briefing = state.table.briefing, .map = map};
    std::erase_if(state.men, [](const Man& man) { return man.is_dead() || man.side == Side::neutral; });
    const Mission& mission = state.battle.mission;
    lay_mission(state, {mission.kind, mission.attacker, mission.seed});
    play.report({.text = "The table is " + map.name, .audience = Audience::all()});
    return {};
}

} // namespace sandtable::skirmish
