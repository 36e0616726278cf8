#include "rules/skirmish/movement.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/landmarks.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/deployment.hpp"

namespace sandtable::skirmish {
namespace {

Result<Route> route_for(const State& state, const Man& man, Point to) {
    const Obstacles& obstacles = state.table.map.index();
    const Pace pace = pace_of(man.pose, state.options);
    if (auto route = route_between(obstacles, man.at, to, pace.move)) {
        return std::move(*route);
    }
    if (auto climb = climb_between(obstacles, man.at, to, state.options.climb_reach)) {
        if (pace.climb) {
            return std::move(*climb);
        }
        return refuse("{} must stand to climb the {}", man.label(), spoken(name_of(*climb->climbs)));
    }
    const std::string_view gait = man.pose == Pose::prone ? "crawls" : "moves";
    if (const Length straight = distance(man.at, to); !within(straight, pace.move)) {
        return refuse("{} is too far: {} {} {}", bars_measuring(state) ? "that" : to_text(straight),
                      man.label(), gait, to_text(pace.move));
    }
    if (const auto over = climb_between(obstacles, man.at, to, pace.move)) {
        return refuse("crossing the {} takes a whole move, which starts and ends within {} of it",
                      spoken(name_of(*over->climbs)), to_text(state.options.climb_reach));
    }
    if (const auto round = route_between(obstacles, man.at, to, pace.move * 4)) {
        return refuse("the way round is {}, and {} {} {}", to_text(round->length), man.label(), gait,
                      to_text(pace.move));
    }
    return refuse("{} has no way there within a move", man.label());
}

/// The point that far along a route.
Point point_along(const Route& route, Length length) {
    Point reached = route.points.front();
    for_each_segment(route.points, false, [&](const Segment& leg) {
        const Length whole = distance(leg.from, leg.to);
        if (length > Length() && whole > Length()) {
            reached = leg.at(std::min(1.0, length.units() / whole.units()));
        }
        length = length - whole;
    });
    return reached;
}

} // namespace

Pace pace_of(Pose pose, const Options& options) {
    return pose == Pose::prone ? Pace{options.crawl} : Pace{full_move, options.climb_reach};
}

bool Walk::replaces_shared(const State& state, const Value& fields) {
    const std::string* id = fields["id"].text();
    const Man* man = id ? find_piece(state.men, {*id}) : nullptr;
    return man && man->side != Side::neutral && (state.battle.is_on() || state.battle.is_forming());
}

Result<const Man*> mobile_man(const State& state, const PieceId& id) {
    auto man = able_man(state, id);
    if (man && (*man)->pose == Pose::kneeling && !state.options.kneeling_moves) {
        return refuse("{} is kneeling and must stand before he moves", (*man)->label());
    }
    return man;
}

Result<> check_room(const State& state, const Man& man, Point at) {
    if (!Box{{0, 0}, state.table.map->size}.contains(at)) {
        return refuse("{} cannot leave the table", man.label());
    }
    if (const auto obstruction = obstruction_at(state.table.map.index(), at)) {
        return refuse("the {} leaves {} no room there", spoken(name_of(*obstruction)), man.label());
    }
    for (const Man& other : state.men) {
        const Length apart = (man.base.width + other.base.width) / 2;
        if (!within(apart, distance(at, other.at)) && other.id != man.id && !other.is_dead() &&
            other.audience().includes(viewer_of(man.side))) {
            return refuse("{} is in the way", other.label());
        }
    }
    return {};
}

Result<Stride> check(const State& state, const Walk& walk) {
    if (state.battle.is_forming()) {
        return living_man(state, walk.id).and_then([&](const Man* man) {
            return check_deployed_at(state, *man, walk.to).map([&] { return Stride{walk}; });
        });
    }
    return mobile_man(state, walk.id).and_then([&](const Man* man) {
        return check_room(state, *man, walk.to)
            .and_then([&] { return route_for(state, *man, walk.to); })
            .map([&](Route route) {
                return Stride{walk, std::move(route)};
            });
    });
}

Value resolve(State& state, const Stride& stride, Play& play) {
    Man& man = *find_piece(state.men, stride.order.id);
    const Route& route = stride.route;
    Event event{.text = man.label() + " takes up a position", .audience = man.audience()};
    if (route.climbs) {
        event.text = fmt::format("{} climbs the {}", man.label(), spoken(name_of(*route.climbs)));
    } else if (state.battle.is_on()) {
        event.text = fmt::format("{} {} {}", man.label(), man.pose == Pose::prone ? "crawls" : "moves",
                                 to_text(route.length));
    }
    if (state.battle.is_on()) {
        event.working = {way_in_words(*state.table.map, {man.at, stride.order.to})};
        note_deed(state.battle, man, Deed::Kind::move, route.points);
    }
    for_each_segment(route.points, false, [&](const Segment& leg) {
        event.cues.push_back(Cue::step(leg.from, leg.to));
        man.facing = leg.from == leg.to ? man.facing : bearing(leg.from, leg.to);
    });
    play.report_about(man.id.text, std::move(event));
    man.at = stride.order.to;
    man.destination.reset();
    man.facing = stride.order.facing.value_or(man.facing);
    spend_action(state, man);
    return Value().set("route", encode(route.points)).set("distance", encode(route.length));
}

Result<Nudge> check(const State& state, const Nudge& order) {
    const Man* man = find_piece(state.men, order.id);
    if (!man) {
        return refuse("there is no man {}", in_quotes(order.id.text));
    }
    return check_room(state, *man, order.to).map([&] { return order; });
}

Value resolve(State& state, const Nudge& order, Play& play) {
    Man& man = *find_piece(state.men, order.id);
    const std::string how_far = bars_measuring(state) ? "" : " " + to_text(distance(man.at, order.to));
    play.report_about(man.id.text,
                      {.text = fmt::format("{} is nudged{} to match the table", man.label(), how_far),
                       .audience = man.audience()});
    man.at = order.to;
    return {};
}

std::vector<Route> way_to(const State& state, const Man& man, Point to) {
    constexpr Length shortening = inches(0.1);
    std::vector<Route> moves =
        moves_between(state.table.map.index(), man.at, to, pace_of(man.pose, state.options));
    if (moves.empty() || check_room(state, man, moves.front().points.back())) {
        return moves;
    }
    for (Length length = moves.front().length; length > shortening; length = length - shortening) {
        const Point stop = point_along(moves.front(), length);
        if (auto route = check_room(state, man, stop).and_then([&] { return route_for(state, man, stop); })) {
            return {std::move(*route)};
        }
    }
    return {};
}

} // namespace sandtable::skirmish
