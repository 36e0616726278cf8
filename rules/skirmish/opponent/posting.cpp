#include "rules/skirmish/opponent/posting.hpp"

#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/opponent/errands.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// Of its zone's front, for a patrol that keeps together.
constexpr double frontage = 0.6;

/// A side with several places to guard spreads out. Any other keeps together, somewhere opposite its goal.
Stretch stretch_for(const State& state, Side side) {
    const Mission& mission = state.battle.mission;
    const std::vector<Station> stations = stations_of(state, side);
    if (!mission.exists() || (stations.size() > 1 && !mission.is_attacker(side))) {
        return {};
    }
    Luck luck = Luck(static_cast<std::uint64_t>(mission.seed)).of(static_cast<int>(side));
    const Box& goal = stations[luck.roll(static_cast<int>(stations.size())) - 1].area;
    const Box zone = zone_of(state, side);
    const int across = zone.size().x > zone.size().y ? 0 : 1;
    const double opposite = std::lerp(goal.min[across], goal.max[across], static_cast<double>(luck.share()));
    const double middle = (opposite - zone.min[across]) / zone.size()[across] + (luck.share() - 0.5) * 0.3;
    const double from = std::clamp(middle - frontage / 2, 0.0, 1 - frontage);
    return {from, from + frontage};
}

} // namespace

Decision deployment_for(const State& state, Side side) {
    State posted = state;
    take_posts(posted, side, stretch_for(state, side));
    Deploy order{side};
    for (const Man& man : posted.men) {
        if (man.side == side && !man.is_dead()) {
            order.men.push_back({man.id, man.at, man.pose});
        }
    }
    if (!check(state, order)) {
        return {
            command_of(Deploy{side}), {}, "Deploy as the patrol stands", "the zone has no room to do better"};
    }
    return {command_of(order),
            {},
            "Deploy the patrol",
            "these places are out of sight, and on the way to the goal"};
}

std::vector<SendTo> advance_for(const State& state, Side side) {
    std::vector<const Man*> men;
    for (const Man& man : state.men) {
        if (man.side == side && !man.is_dead() && !man.is_down()) {
            men.push_back(&man);
        }
    }
    Point middle{};
    for (const Man* man : men) {
        middle += man->at / static_cast<double>(men.size());
    }
    std::vector<Point> places;
    for (const Station& station : stations_of(state, side)) {
        // Deep enough into a zone for the whole patrol to spread out in it.
        const Point inset = glm::min(station.area.size() / 2.0, Point(3));
        places.push_back(glm::clamp(glm::clamp(middle, station.area.min + inset, station.area.max - inset),
                                    Point(0), state.table.map->size));
    }
    const auto remoteness_from = [](Point from) {
        return [from](Point place) { return distance(from, place); };
    };
    if (state.battle.mission.is_attacker(side)) {
        places = {*std::ranges::min_element(places, {}, remoteness_from(middle))};
    }
    std::vector<SendTo> orders;
    std::ranges::transform(places, std::back_inserter(orders), [&](Point place) {
        return SendTo{side, {}, place};
    });
    for (std::size_t turn = 0; !men.empty(); ++turn) {
        SendTo& order = orders[turn % orders.size()];
        const auto nearest =
            std::ranges::min_element(men, {}, [&](const Man* man) { return distance(man->at, *order.to); });
        order.men.push_back((*nearest)->id);
        men.erase(nearest);
    }
    const auto is_there = [&](const SendTo& order) {
        return std::ranges::all_of(order.men, [&](const PieceId& id) {
            return within(distance(find_piece(state.men, id)->at, *order.to),
                          state.options.goal_reach + inches(1));
        });
    };
    std::erase_if(orders, is_there);
    return orders;
}

} // namespace sandtable::skirmish::opponent
