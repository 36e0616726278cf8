#include "engine/terrain/routes.hpp"

#include "engine/terrain/routing/detours.hpp"
#include "engine/terrain/routing/footholds.hpp"

namespace sandtable {

std::optional<Terrain> obstruction_at(const Obstacles& obstacles, Point at) {
    return routing::footing_of(obstacles).obstruction_at(at);
}

std::optional<Route> route_between(const Obstacles& obstacles, Point from, Point to, Length limit) {
    const routing::Footing& footing = routing::footing_of(obstacles);
    const Length straight = distance(from, to);
    if (!within(straight, limit) || !footing.has_room(to)) {
        return std::nullopt;
    }
    if (footing.can_leave({from, to})) {
        return Route{{from, to}, straight};
    }
    std::optional<Route> shortest;
    for (const Point start : routing::ways_out(footing, from, limit)) {
        const Length step = distance(from, start);
        auto route = routing::shortest_walk(obstacles, start, to, limit - step);
        if (route && start != from) {
            route->points.insert(route->points.begin(), from);
            route->length = route->length + step;
        }
        if (route && (!shortest || route->length < shortest->length)) {
            shortest = std::move(route);
        }
    }
    return shortest;
}

bool is_straight_walk(const Obstacles& obstacles, Point from, Point to) {
    return routing::footing_of(obstacles).can_leave({from, to});
}

std::optional<Route> climb_between(const Obstacles& obstacles, Point from, Point to, Length reach) {
    if (const auto kind = routing::footing_of(obstacles).climbed_by({from, to}, reach)) {
        return Route{{from, to}, distance(from, to), kind};
    }
    return std::nullopt;
}

} // namespace sandtable
