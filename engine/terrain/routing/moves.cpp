#include "engine/terrain/routing/footholds.hpp"
#include "engine/terrain/routing/journey.hpp"

namespace sandtable {
namespace {

using routing::Footing;
using routing::Waypoint;
using Way = std::span<const Waypoint>;
using Moves = std::vector<Route>;

/// No journey is longer, which bounds the answer for a pace that is next to nothing.
constexpr double most_moves = 100'000;

bool is_same(Point a, Point b) {
    return within(distance(a, b), Length());
}

/// One move along the way, stopping short of a climb. The waypoints that it passes are taken off.
Route walk_along(Way& way, Point from, Length move) {
    Route route{{from}};
    for (; !way.empty() && !way.front().is_landing; way = way.subspan(1)) {
        const Segment leg{route.points.back(), way.front().at};
        const Length length = distance(leg.from, leg.to);
        // Half the tolerance is kept back for the rounding of whoever measures the move again.
        if (route.length + length > move + tolerance / 2) {
            if (route.length < move) {
                route.points.push_back(leg.at((move - route.length).units() / length.units()));
                route.length = move;
            }
            break;
        }
        if (leg.from != leg.to) {
            route.points.push_back(leg.to);
            route.length = route.length + length;
        }
    }
    return route;
}

/// The climb from here, over or beside a stile, that lands nearest to the next waypoint and in line for it.
std::optional<Route> best_climb(const Obstacles& obstacles, Point from, const Segment& stile, Point onward,
                                Length reach) {
    const Footing& footing = routing::footing_of(obstacles);
    std::optional<Route> best;
    const auto consider = [&](Point landing) {
        if (best && distance(best->points.back(), onward) <= distance(landing, onward)) {
            return;
        }
        if (auto climb = climb_between(obstacles, from, landing, reach);
            climb && footing.is_clear({landing, onward})) {
            best = std::move(climb);
        }
    };
    consider(onward);
    const Point square = glm::normalize(stile.to - stile.from);
    const Point direct = is_same(from, onward) ? square : glm::normalize(onward - from);
    for (const Point aim : {direct, direct * 3.0 + square, direct + square, square, stile.to - from}) {
        if (is_same(aim, {0, 0})) {
            continue;
        }
        const Point stride = glm::normalize(aim) * reach.units();
        if (const auto over = footing.first_crossing({from, from + stride * (1 + tolerance.units())})) {
            consider(over->at + stride);
            consider(over->at + stride / 2.0);
        }
    }
    consider(stile.to);
    return best;
}

/// A climb from here that does the work of the way's next stile. The waypoints that it passes are taken off.
std::optional<Route> climb_along(const Obstacles& obstacles, Way& way, Point from, Pace pace) {
    const auto landing = std::ranges::find_if(way, &Waypoint::is_landing);
    if (landing == way.end()) {
        return std::nullopt;
    }
    const bool is_at_stile = landing == way.begin();
    const Segment stile{is_at_stile ? from : std::prev(landing)->at, landing->at};
    if (!within(distance(from, stile.from), pace.move + *pace.climb)) {
        return std::nullopt;
    }
    const Point onward = std::next(landing)->at;
    auto climb = best_climb(obstacles, from, stile, onward, *pace.climb);
    // Climbing early saves the move up to the stile, which is no gain if he lands a move worse off.
    if (!climb || (!is_at_stile && distance(climb->points.back(), onward) >
                                       distance(stile.to, onward) + pace.move - *pace.climb)) {
        return std::nullopt;
    }
    way = {std::next(landing), way.end()};
    return climb;
}

Moves cut_into_moves(const Obstacles& obstacles, Way way, Point from, Pace pace) {
    Moves moves;
    while (!way.empty()) {
        if (auto climb = climb_along(obstacles, way, from, pace)) {
            moves.push_back(std::move(*climb));
        } else if (way.front().is_landing) {
            return {};
        } else if (Route walk = walk_along(way, from, pace.move); walk.points.size() > 1) {
            moves.push_back(std::move(walk));
        }
        from = moves.empty() ? from : moves.back().points.back();
    }
    return moves;
}

Moves moves_for(const Obstacles& obstacles, Point from, routing::Errand errand) {
    Moves moves = cut_into_moves(obstacles, routing::journey_for(obstacles, errand), from, errand.pace);
    if (std::ranges::none_of(moves, [](const Route& move) { return move.climbs.has_value(); })) {
        return moves;
    }
    // The search can only estimate what a climb gains, and a gate that is as quick is better.
    errand.pace.climb.reset();
    errand.budget = errand.pace.move * static_cast<double>(moves.size());
    Moves walk = cut_into_moves(obstacles, routing::journey_for(obstacles, errand), from, errand.pace);
    return walk.empty() ? std::move(moves) : std::move(walk);
}

Moves moves_to(const Obstacles& obstacles, Point from, Point to, Pace pace, Point start) {
    if (auto walk = route_between(obstacles, from, to, pace.move)) {
        return {std::move(*walk)};
    }
    if (auto climb = pace.climb ? climb_between(obstacles, from, to, *pace.climb) : std::nullopt) {
        return {std::move(*climb)};
    }
    return moves_for(obstacles, from, {start, to, pace, distance(from, start), pace.move * most_moves});
}

std::pair<std::size_t, Length> effort_of(const Moves& moves) {
    Length length;
    for (const Route& move : moves) {
        length = length + move.length;
    }
    return {moves.size(), length};
}

} // namespace

std::vector<Route> moves_between(const Obstacles& obstacles, Point from, Point to, Pace pace) {
    if (!within(distance(from, to), pace.move * most_moves)) {
        return {};
    }
    const Footing& footing = routing::footing_of(obstacles);
    const std::vector<Point> starts = routing::ways_out(footing, from, pace.move);
    Moves best;
    for (const Point end : routing::footholds_near(footing, to)) {
        if (is_same(from, end)) {
            return {};
        }
        for (const Point start : starts) {
            Moves moves = moves_to(obstacles, from, end, pace, start);
            if (!moves.empty() && (best.empty() || effort_of(moves) < effort_of(best))) {
                best = std::move(moves);
            }
        }
    }
    return best;
}

} // namespace sandtable
