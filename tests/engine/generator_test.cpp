#include "engine/terrain/landscape.hpp"
#include "engine/terrain/routes.hpp"
#include "engine/terrain/sight.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace sandtable {
namespace {

constexpr double strip_depth = 6;

std::vector<Map> tables(std::uint64_t count) {
    std::vector<Map> maps;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        maps.push_back(generated_table(Seed(seed)));
    }
    return maps;
}

/// The middles of the squares, `step` across, between two distances from the left edge.
std::vector<Point> spots(const Map& map, double from, double to, double step) {
    std::vector<Point> found;
    for (int row = 0; from + (row + 0.5) * step < to; ++row) {
        for (int column = 0; (column + 0.5) * step < map.size.y; ++column) {
            found.emplace_back(from + (row + 0.5) * step, (column + 0.5) * step);
        }
    }
    return found;
}

double share(const std::vector<Point>& points, auto test) {
    return static_cast<double>(std::ranges::count_if(points, test)) / static_cast<double>(points.size());
}

Sight sight_of(const Obstacles& obstacles, Point eye, Point man) {
    return sight_between({.obstacles = obstacles, .thickets = {}}, eye, footprint_of(Shape(), man, Angle()))
        .sight;
}

double share_of_lines(const Obstacles& obstacles, const std::vector<Point>& eyes,
                      const std::vector<Point>& men, Sight sight) {
    double sum = 0;
    for (const Point eye : eyes) {
        sum += share(men, [&](Point man) { return sight_of(obstacles, eye, man) == sight; });
    }
    return sum / static_cast<double>(eyes.size());
}

TEST_CASE("A seed always gives the same table, and no other seed gives it", "[generator]") {
    const std::vector<Map> maps = tables(6);
    CHECK(maps == tables(6));
    for (const Map& map : maps) {
        CHECK(std::ranges::count(maps, map.features, &Map::features) == 1);
    }
}

TEST_CASE("Generated tables are sound maps, on grass and on sand", "[generator]") {
    std::set<std::pair<double, double>> sizes;
    std::set<Ground> grounds;
    for (const Map& map : tables(12)) {
        CAPTURE(map.name);
        CHECK(check_map(map));
        CHECK(!map.name.empty());
        sizes.emplace(map.size.x, map.size.y);
        grounds.insert(map.ground);
    }
    CHECK(sizes == std::set<std::pair<double, double>>{{44, 32}});
    CHECK(grounds.size() == 2);
    CHECK(check_map(generated_table(Seed(Seed::largest))));
}

TEST_CASE("Every generated door is a hole in its wall that a man can walk through", "[generator]") {
    for (const Map& map : tables(12)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        for (const Feature& door : map.features) {
            if (door.kind == Terrain::door) {
                CHECK(distance(door.points[0], door.points[1]) >= inches(1.1));
                CHECK(!obstruction_at(obstacles, (door.points[0] + door.points[1]) / 2.0));
            }
        }
    }
}

TEST_CASE("Both patrols have room to deploy on a generated table", "[generator]") {
    for (const Map& map : tables(12)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        const auto is_free = [&](Point at) { return !obstruction_at(obstacles, at); };
        CHECK(share(spots(map, 0, strip_depth, 1), is_free) > 0.75);
        CHECK(share(spots(map, map.size.x - strip_depth, map.size.x, 1), is_free) > 0.75);
    }
}

TEST_CASE("Both halves of a generated table give about as much shelter", "[generator]") {
    for (const Map& map : tables(12)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        // Shelter is the share of a half where a man is hidden or in cover from an enemy 4" ahead of him.
        const auto shelter = [&](double from, double ahead) {
            return share(spots(map, from, from + map.size.x / 2, 1), [&](Point man) {
                return sight_of(obstacles, man + Point{ahead, 0}, man) != Sight::clear;
            });
        };
        const double left = shelter(0, 4);
        const double right = shelter(map.size.x / 2, -4);
        CHECK(std::min(left, right) > 0.25);
        CHECK(std::abs(left - right) < 0.12);
    }
}

TEST_CASE("A generated table's ends are out of each other's sight, but there are shots in the middle",
          "[generator]") {
    for (const Map& map : tables(12)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        const std::vector<Point> left = spots(map, 0, strip_depth, 2);
        const std::vector<Point> right = spots(map, map.size.x - strip_depth, map.size.x, 2);
        CHECK(share_of_lines(obstacles, left, right, Sight::blocked) > 0.995);
        CHECK(share_of_lines(obstacles, spots(map, 17, 19, 2), spots(map, 25, 27, 2), Sight::blocked) < 0.97);
    }
}

TEST_CASE("A man can walk to every part of a generated table", "[generator]") {
    const Pace pace{.move = inches(3), .climb = inches(1)};
    for (const Map& map : tables(12)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        std::vector<Point> places = spots(map, 0, map.size.x, 6);
        for (const Enclosure& room : obstacles.rooms) {
            places.push_back(room.bounds.centre());
        }
        std::erase_if(places, [&](Point at) { return obstruction_at(obstacles, at).has_value(); });
        for (std::size_t next = 1; next < places.size(); ++next) {
            CAPTURE(places[next].x, places[next].y);
            const std::vector<Route> moves = moves_between(obstacles, places[next - 1], places[next], pace);
            REQUIRE(!moves.empty());
            CHECK(within(distance(moves.back().points.back(), places[next]), Length()));
        }
    }
}

} // namespace
} // namespace sandtable
