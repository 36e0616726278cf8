#include "rules/skirmish/marching.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/landmarks.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/skirmish/sightings.hpp"

#include <cmath>

namespace sandtable::skirmish {
namespace {

/// Far enough apart that one grenade does not catch them all.
constexpr Length marching_interval = inches(2.5);
constexpr Length near_enough = inches(0.3);

/// Round the point, each an interval from the rest. Those with a wall or hedge between them and the point
/// come last, and are on the side that the men come from.
std::vector<Point> places_round(const State& state, Point centre, Point from, std::size_t count) {
    constexpr int tries = 400;
    const Obstacles& obstacles = state.table.map.index();
    std::vector<Point> places;
    for (const bool same_side : {true, false}) {
        for (int index = 0; index < (same_side ? tries / 2 : tries) && places.size() < count; ++index) {
            const Point at = centre + heading(Angle(index * 137.5)) * 0.45 * std::sqrt(index);
            if (obstacles.table.grown(-0.5).contains(at) && !obstruction_at(obstacles, at) &&
                (same_side ? is_straight_walk(obstacles, centre, at)
                           : glm::dot(at - centre, from - centre) >= 0) &&
                std::ranges::none_of(places,
                                     [&](Point other) { return distance(at, other) < marching_interval; })) {
                places.push_back(at);
            }
        }
    }
    places.resize(count, centre);
    return places;
}

/// From left to right as they go, so that their ways do not cross.
std::vector<Point> places_for(const State& state, std::span<const Man* const> men, Point to) {
    if (men.size() == 1) {
        return {to};
    }
    Point middle{};
    for (const Man* man : men) {
        middle += man->at / static_cast<double>(men.size());
    }
    const auto across = [&](Point at) { return cross(to - middle, at); };
    std::vector<Point> round = places_round(state, to, middle, men.size());
    std::ranges::stable_sort(round, {}, across);
    std::vector<const Man*> abreast(men.begin(), men.end());
    std::ranges::stable_sort(abreast, {}, [&](const Man* man) { return across(man->at); });
    std::vector<Point> places;
    for (const Man* man : men) {
        places.push_back(round[std::ranges::find(abreast, man) - abreast.begin()]);
    }
    return places;
}

/// The one who has done least and has farthest to go, so that they keep together.
const Man* next_to_march(const State& state, Side side) {
    const auto urgency = [](const Man& man) {
        return std::pair(-man.actions, distance(man.at, *man.destination));
    };
    const Man* next = nullptr;
    for (const Man& man : state.men) {
        if (man.side == side && man.destination && (!next || urgency(man) > urgency(*next)) &&
            able_man(state, man.id)) {
            next = &man;
        }
    }
    return next;
}

void take_a_step(State& state, Man& man, Play& play) {
    const Point destination = *man.destination;
    if (man.pose != Pose::standing) {
        resolve(state, ChangePose{man.id, Pose::standing}, play);
        return;
    }
    // His way is found among the men whom his side knows of, as `check_room` heeds no others.
    const std::vector<Route> way = way_to(state, man, destination);
    const auto stride =
        way.empty() ? refuse("there is no way") : check(state, Walk{{man.id, way.front().points.back()}});
    if (!stride) {
        man.destination.reset();
        play.report({.text = man.label() + " can get no nearer", .audience = own_audience(man.side)});
        return;
    }
    resolve(state, *stride, play);
    const bool is_held_up = way.size() == 1 && distance(man.at, destination) > full_move / 2 &&
                            stride->route.length > near_enough;
    if (way.size() > 1 || is_held_up) {
        man.destination = destination;
    }
}

} // namespace

Result<Sending> check(const State& state, const SendTo& order) {
    Result<> sound = check_fighting(order.side).and_then([&] { return check_battle_is_on(state); });
    std::vector<const Man*> men;
    for (const PieceId& id : order.men) {
        sound = sound.and_then([&] { return living_man(state, id); }).and_then([&](const Man* man) {
            men.push_back(man);
            return man->side == order.side ? Result<>()
                                           : refuse("{} is not {}'s", man->label(), title_of(order.side));
        });
    }
    if (sound && men.empty()) {
        return refuse("'men' must name at least one man");
    }
    if (sound && order.to && !state.table.map.index().table.contains(*order.to)) {
        return refuse("men cannot be sent off the table");
    }
    return sound.map([&] {
        return Sending{order, order.to ? places_for(state, men, *order.to) : std::vector<Point>()};
    });
}

Value resolve(State& state, const Sending& sending, Play& play) {
    const SendTo& order = sending.order;
    for (std::size_t index = 0; index < order.men.size(); ++index) {
        find_piece(state.men, order.men[index])->destination =
            order.to ? std::optional(sending.places[index]) : std::nullopt;
    }
    const std::string who = order.men.size() == 1 ? find_piece(state.men, order.men.front())->label() + " is"
                                                  : fmt::format("{} men are", order.men.size());
    const auto place = order.to ? landmark_near(*state.table.map, *order.to, inches(3)) : std::nullopt;
    play.report({.text = order.to ? fmt::format("{} to make for {}", who, place.value_or("open ground"))
                                  : who + " to stay put",
                 .audience = own_audience(order.side)});
    return Value().set("places", encode(sending.places));
}

Result<March> check(const State& state, const March& order) {
    return check_fighting(order.side)
        .and_then([&] { return check_battle_is_on(state); })
        .and_then([&]() -> Result<March> {
            if (state.battle.acting != order.side) {
                return refuse("it is {}'s phase", title_of(state.battle.acting));
            }
            return has_somewhere_to_go(state, order.side) ? Result<March>(order)
                                                          : refuse("nobody has been sent anywhere");
        });
}

Value resolve(State& state, const March& order, Play& play) {
    Patrol& patrol = state.battle.patrols[order.side];
    patrol.marching_past = enemies_in_sight(state, order.side);
    patrol.is_marching = true;
    if (!can_march(state, order.side)) {
        play.report({.text = "The march goes on", .audience = own_audience(order.side)});
    }
    while (patrol.is_marching && can_march(state, order.side)) {
        take_a_step(state, *find_piece(state.men, next_to_march(state, order.side)->id), play);
        patrol.is_marching = has_somewhere_to_go(state, order.side);
        halt_at_contact(state);
    }
    return {};
}

Result<Halt> check(const State& state, const Halt& order) {
    return check_fighting(order.side).and_then([&] {
        return state.battle.patrols[order.side].is_marching
                   ? Result<Halt>(order)
                   : refuse("{} is not on the march", title_of(order.side));
    });
}

Value resolve(State& state, const Halt& order, Play& play) {
    state.battle.patrols[order.side].is_marching = false;
    play.report({.text = "The patrol halts", .audience = own_audience(order.side)});
    return {};
}

bool has_somewhere_to_go(const State& state, Side side) {
    return std::ranges::any_of(state.men, [&](const Man& man) {
        return man.side == side && man.destination && !man.is_dead() && !man.is_down();
    });
}

bool can_march(const State& state, Side side) {
    return state.battle.is_on() && next_to_march(state, side) != nullptr;
}

void halt_at_contact(State& state) {
    for (const Side side : both_sides) {
        Patrol& patrol = state.battle.patrols[side];
        if (!patrol.is_marching) {
            patrol.marching_past.clear();
            continue;
        }
        const std::vector<PieceId> seen = enemies_in_sight(state, side);
        patrol.is_marching =
            has_somewhere_to_go(state, side) &&
            std::ranges::all_of(seen, [&](const PieceId& id) { return lists(patrol.marching_past, id); });
        // One who is lost to sight is news when he is seen again.
        patrol.marching_past = seen;
    }
}

} // namespace sandtable::skirmish
