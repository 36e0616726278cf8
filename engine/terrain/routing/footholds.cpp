#include "engine/terrain/routing/footholds.hpp"

#include <glm/common.hpp>

namespace sandtable::routing {
namespace {

/// Every pair of rims is tried, so the search gives up in a thicket of more than this.
constexpr std::size_t most_rims = 1000;

/// The edges of the table, and of a box of elbow room round each barrier.
std::vector<Segment> rims_near(const Footing& footing, Point at, Length radius) {
    std::vector<Segment> rims;
    const auto add = [&](const std::array<Point, 4>& box) {
        for_each_segment(box, true, [&](const Segment& rim) {
            if (within(distance(at, nearest_on(rim, at)), radius)) {
                rims.push_back(rim);
            }
        });
    };
    const auto& [min, max] = footing.table();
    add({{min, {max.x, min.y}, max, {min.x, max.y}}});
    for (const Grid::Id id : footing.grid().near({at, at}, radius + elbow_room * 2)) {
        const auto& [from, to] = footing.barriers()[id].line;
        const Point ahead = glm::normalize(to - from) * elbow_room.units();
        const Point aside = turned(ahead);
        add({from - ahead - aside, to + ahead - aside, to + ahead + aside, from - ahead + aside});
    }
    return rims;
}

/// The nearest free place is straight out from one thing, or in the angle between two.
std::vector<Point> candidates_near(const Footing& footing, Point at, Length radius,
                                   std::span<const Segment> rims) {
    std::vector<Point> places;
    for (const Grid::Id id : footing.grid().near({at, at}, elbow_room)) {
        if (const Point foot = nearest_on(footing.barriers()[id].line, at);
            !within(distance(foot, at), Length())) {
            places.push_back(foot + glm::normalize(at - foot) * elbow_room.units());
        }
    }
    for (std::size_t index = 0; index < rims.size(); ++index) {
        places.push_back(nearest_on(rims[index], at));
        for (const Segment& other : rims.first(index)) {
            if (const auto along = crossing(rims[index], other)) {
                places.push_back(rims[index].at(*along));
            }
        }
    }
    for (Point& place : places) {
        place = glm::clamp(place, footing.table().min, footing.table().max);
    }
    std::erase_if(places, [&](Point place) { return !within(distance(at, place), radius); });
    std::ranges::stable_sort(places, {}, [&](Point place) { return distance(at, place); });
    return places;
}

template <class Suits>
std::vector<Point> nearest_places(const Footing& footing, Point at, Length limit, Suits suits) {
    if (footing.has_room(at)) {
        return {at};
    }
    std::vector<Point> found;
    for (Length searched; found.empty() && searched < limit;) {
        searched = std::min(searched * 2 + elbow_room, limit);
        const std::vector<Segment> rims = rims_near(footing, at, searched);
        if (rims.size() > most_rims) {
            break;
        }
        for (const Point place : candidates_near(footing, at, searched, rims)) {
            if (!found.empty() && !within(distance(at, place), distance(at, found.front()))) {
                break;
            }
            const auto is_same = [&](Point other) { return within(distance(place, other), Length()); };
            if (std::ranges::none_of(found, is_same) && footing.has_room(place) && suits(place)) {
                found.push_back(place);
            }
        }
    }
    return found;
}

Length farthest_from(const Footing& footing, Point at) {
    return distance(at, footing.table().centre()) + distance(footing.table().centre(), footing.table().max);
}

} // namespace

std::vector<Point> footholds_near(const Footing& footing, Point at) {
    return nearest_places(footing, at, farthest_from(footing, at), [](Point /*place*/) { return true; });
}

std::vector<Point> ways_out(const Footing& footing, Point from, Length limit) {
    return nearest_places(footing, from, std::min(limit, farthest_from(footing, from)), [&](Point place) {
        return footing.can_leave({from, place});
    });
}

} // namespace sandtable::routing
