#include "rules/battalion/planning.hpp"

#include "engine/data/text.hpp"

namespace sandtable::battalion {
namespace {

/// Two that are within close distance are the same place.
Result<> check_objective(const State& state, const Battalion& battalion, Point at) {
    const Regiment* regiment = find_named(state.regiments, battalion.side, battalion.regiment);
    if (!regiment || regiment->route.empty()) {
        return refuse("{} has no route yet for {}'s objective to be in", battalion.regiment, battalion.name);
    }
    if (std::ranges::none_of(ground_of(*regiment),
                             [&](const Footprint& leg) { return touches(leg, footprint_of(at)); })) {
        return refuse("{}'s objective is outside {}'s route", battalion.name, regiment->name);
    }
    for (const Battalion& other : state.battalions) {
        if (other.id != battalion.id && other.side == battalion.side &&
            std::ranges::any_of(other.objectives, [&](Point theirs) {
                return within(distance(theirs, at), state.options.close);
            })) {
            return refuse("{} would share an objective with {}", battalion.name, other.name);
        }
    }
    return {};
}

Result<> check_points(const State& state, std::span<const Point> points) {
    Result<> sound;
    for (const Point point : points) {
        sound = sound.and_then([&] { return check_point(*state.table.map, point); });
    }
    return sound;
}

} // namespace

std::vector<Footprint> ground_of(const Regiment& regiment) {
    std::vector<Footprint> legs;
    for_each_segment(regiment.route, false, [&](const Segment& leg) {
        legs.push_back(footprint_of(leg).grown(regiment.width / 2));
    });
    return legs;
}

std::vector<std::string> planning_faults(const State& state, Side side) {
    std::vector<std::string> faults;
    for (const Regiment& regiment : state.regiments) {
        if (regiment.side == side && regiment.route.empty()) {
            faults.push_back(regiment.name + " has no route");
        }
    }
    for (const Battalion& battalion : state.battalions) {
        if (battalion.side != side || !find_named(state.regiments, side, battalion.regiment)) {
            continue;
        }
        if (battalion.objectives.empty()) {
            faults.push_back(battalion.name + " has no objective");
        }
        for (const Point objective : battalion.objectives) {
            if (const auto sound = check_objective(state, battalion, objective); !sound) {
                faults.push_back(sound.error().reason);
            }
        }
    }
    return faults;
}

Result<SetRoute> check(const State& state, const SetRoute& order) {
    if (!find_named(state.regiments, order.side, order.regiment)) {
        return refuse("{} has no regiment called {}", title_of(order.side), in_quotes(order.regiment));
    }
    return order.points.size() == 1 ? refuse("a route needs two points or more")
                                    : check_points(state, order.points).map([&] { return order; });
}

Value resolve(State& state, const SetRoute& order, Play& play) {
    Regiment& regiment = *find_named(state.regiments, order.side, order.regiment);
    regiment.route = order.points;
    regiment.width = order.width.value_or(regiment.width);
    play.report({.text = regiment.name + (order.points.empty()
                                              ? " has no route"
                                              : fmt::format("'s route is {} wide", to_text(regiment.width))),
                 .audience = own_audience(order.side)});
    return Value().set("faults", encode(planning_faults(state, order.side)));
}

Result<SetObjectives> check(const State& state, const SetObjectives& order) {
    return require_battalion(state, order.battalion).and_then([&](const Battalion* battalion) {
        Result<> sound = check_points(state, order.points);
        for (const Point point : order.points) {
            if (!order.anyway && std::ranges::count(battalion->objectives, point) == 0) {
                sound = sound.and_then([&] { return check_objective(state, *battalion, point); });
            }
        }
        return sound.map([&] { return order; });
    });
}

Value resolve(State& state, const SetObjectives& order, Play& play) {
    Battalion& battalion = *find_battalion(state, order.battalion);
    battalion.objectives = order.points;
    play.report({.text = fmt::format("{} has {}{}", battalion.name,
                                     counted(static_cast<int>(order.points.size()), "objective"),
                                     order.anyway ? ", by the host's ruling" : ""),
                 .audience = own_audience(battalion.side)});
    return Value().set("faults", encode(planning_faults(state, battalion.side)));
}

} // namespace sandtable::battalion
