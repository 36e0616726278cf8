#include "engine/terrain/drafting.hpp"

#include "engine/terrain/obstacles.hpp"
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace sandtable {
namespace {

constexpr Length along_the_wall = inches(0.1);

bool takes_openings(Terrain kind) {
    return kind == Terrain::wall || kind == Terrain::building || kind == Terrain::ruin || is_climbable(kind);
}

std::vector<Segment> legs_of(const Feature& feature) {
    std::vector<Segment> legs;
    if (extent_of(feature.kind) == Extent::spots) {
        std::ranges::transform(feature.points, std::back_inserter(legs), [](Point at) {
            return Segment{at, at};
        });
    } else {
        for_each_segment(feature.points, extent_of(feature.kind) == Extent::area,
                         [&](const Segment& leg) { legs.push_back(leg); });
    }
    return legs;
}

Length distance_to(const Segment& leg, Point at) {
    return distance(at, leg.from == leg.to ? leg.from : nearest_on(leg, at));
}

std::size_t nearest_leg(std::span<const Segment> legs, Point at) {
    return std::ranges::min_element(legs, {}, [&](const Segment& leg) { return distance_to(leg, at); }) -
           legs.begin();
}

Length distance_to(const Feature& feature, Point at) {
    const std::vector<Segment> legs = legs_of(feature);
    return distance_to(legs[nearest_leg(legs, at)], at);
}

Segment opening_on(const Segment& leg, Point at, Length width) {
    const double length = distance(leg.from, leg.to).units();
    if (length <= width.units()) {
        return leg;
    }
    const double half = width.units() / length / 2;
    const double middle =
        std::clamp(distance(leg.from, nearest_on(leg, at)).units() / length, half, 1 - half);
    return {leg.at(middle - half), leg.at(middle + half)};
}

/// The lowest is picked; none if the click misses.
std::optional<std::pair<int, double>> claim_of(const Feature& feature, Point at, Length reach) {
    const Length away = distance_to(feature, at);
    if (extent_of(feature.kind) == Extent::area) {
        const Point size = bounds_of(feature.points).size();
        const bool is_built = takes_openings(feature.kind);
        return away <= reach || encloses(feature.points, at)
                   ? std::optional(std::pair(is_built ? 2 : 4, size.x * size.y))
                   : std::nullopt;
    }
    const bool is_broad = width_of(feature) > reach * 2 && !takes_openings(feature.kind);
    const int rank = is_broad ? 3 : 1;
    return away <= std::max(reach, width_of(feature) / 2)
               ? std::optional(std::pair(is_door_or_window(feature.kind) ? 0 : rank, away.units()))
               : std::nullopt;
}

} // namespace

std::optional<std::size_t> feature_at(const Map& map, Point at, Length reach) {
    std::optional<std::size_t> found;
    std::optional<std::pair<int, double>> best;
    for (std::size_t index = 0; index < map.features.size(); ++index) {
        // Of two alike, the later is on top.
        if (const auto claim = claim_of(map.features[index], at, reach);
            claim && (!best || *claim <= *best)) {
            best = claim;
            found = index;
        }
    }
    return found;
}

std::optional<Segment> opening_near(const SharedList<Feature>& features, Point at, Length reach,
                                    Length width) {
    std::optional<Segment> opening;
    for (const Feature& feature : features) {
        for (const Segment& leg : takes_openings(feature.kind) ? legs_of(feature) : std::vector<Segment>()) {
            if (const Length away = distance_to(leg, at); away <= reach && leg.from != leg.to) {
                reach = away;
                opening = opening_on(leg, at, width);
            }
        }
    }
    return opening;
}

std::vector<Feature> openings_for_bunker(const Feature& bunker) {
    std::vector<Feature> openings;
    for (const Segment& wall : legs_of(bunker)) {
        const bool is_rear = wall.to == bunker.points.front();
        const Segment gap =
            opening_on(wall, wall.at(0.5), distance(wall.from, wall.to) * (is_rear ? 0.4 : 0.6));
        openings.push_back({.kind = is_rear ? Terrain::door : Terrain::window,
                            .points = {gap.from, gap.to},
                            .unseen = bunker.unseen});
    }
    return openings;
}

std::vector<std::size_t> openings_in(const Map& map, const Feature& wall) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; takes_openings(wall.kind) && index < map.features.size(); ++index) {
        const Feature& feature = map.features[index];
        if (is_door_or_window(feature.kind) &&
            within(distance_to(wall, bounds_of(feature.points).centre()), along_the_wall)) {
            found.push_back(index);
        }
    }
    return found;
}

Feature reseated(Feature opening, const Feature& before, const Feature& after) {
    const std::vector<Segment> old_legs = legs_of(before);
    const std::vector<Segment> legs = legs_of(after);
    Point middle = bounds_of(opening.points).centre();
    std::size_t index = nearest_leg(legs, middle);
    if (old_legs.size() == legs.size()) {
        index = nearest_leg(old_legs, middle);
        const Segment& old = old_legs[index];
        middle = legs[index].at(distance(old.from, middle).units() /
                                std::max(distance(old.from, old.to), tolerance).units());
    }
    const Segment seat =
        opening_on(legs[index], middle, distance(opening.points.front(), opening.points.back()));
    opening.points = {seat.from, seat.to};
    return opening;
}

Point on_grid(const Map& map, Point at) {
    const double step = map.unit == MapUnit::metres ? 10 : 0.5;
    return glm::round(at / step) * step;
}

Point snapped(const Map& map, Point at, Length reach, std::optional<std::size_t> ignored) {
    Point best = on_grid(map, at);
    for (std::size_t index = 0; index < map.features.size(); ++index) {
        if (index == ignored || is_door_or_window(map.features[index].kind)) {
            continue;
        }
        for (const Point corner : map.features[index].points) {
            if (const Length away = distance(corner, at); away <= reach) {
                reach = away;
                best = corner;
            }
        }
    }
    return best;
}

std::vector<Point> simplified(std::span<const Point> line, Length error) {
    if (line.size() < 3) {
        return {line.begin(), line.end()};
    }
    const Segment chord{line.front(), line.back()};
    const auto farthest =
        std::ranges::max_element(line, {}, [&](Point at) { return distance_to(chord, at); });
    if (within(distance_to(chord, *farthest), error)) {
        return {chord.from, chord.to};
    }
    std::vector<Point> kept = simplified({line.begin(), farthest + 1}, error);
    kept.pop_back();
    std::ranges::copy(simplified({farthest, line.end()}, error), std::back_inserter(kept));
    return kept;
}

std::vector<Point> in_corner_order(std::vector<Point> corners) {
    Point centre{};
    for (const Point corner : corners) {
        centre += corner / static_cast<double>(corners.size());
    }
    std::ranges::sort(corners, {}, [&](Point corner) { return bearing(centre, corner).degrees(); });
    std::ranges::rotate(
        corners, std::ranges::min_element(corners, {}, [](Point corner) { return corner.x + corner.y; }));
    return corners;
}

} // namespace sandtable
