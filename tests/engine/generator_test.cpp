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

/// The middles of the squares, `step` across, between two depths down the table.
std::vector<Point> spots(const Map& map, double from, double to, double step) {
    std::vector<Point> found;
    for (int row = 0; from + (row + 0.5) * step < to; ++row) {
        for (int column = 0; (column + 0.5) * step < map.size.x; ++column) {
            found.emplace_back((column + 0.5) * step, from + (row + 0.5) * step);
        }
    }
    return found;
}

double share(const std::vector<Point>& points, auto test) {
    return static_cast<double>(std::ranges::count_if(points, test)) / static_cast<double>(points.size());
}

Sight sight_of(const Obstacles& obstacles, Point eye, Point man) {
    return sight_between({obstacles, {}, {}}, eye, footprint_of(Shape(), man, Angle())).sight;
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
    const std::vector<Map> maps = tables(20);
    CHECK(maps == tables(20));
    for (const Map& map : maps) {
        CHECK(std::ranges::count(maps, map.features, &Map::features) == 1);
    }
}

TEST_CASE("Generated tables are sound maps, of both sizes and on every ground", "[generator]") {
    std::set<std::pair<double, double>> sizes;
    std::set<Ground> grounds;
    for (const Map& map : tables(60)) {
        CAPTURE(map.name);
        CHECK(check_map(map));
        CHECK(!map.name.empty());
        sizes.emplace(map.size.x, map.size.y);
        grounds.insert(map.ground);
    }
    CHECK(sizes == std::set<std::pair<double, double>>{{36, 36}, {48, 36}});
    CHECK(grounds.size() == 3);
    CHECK(check_map(generated_table(Seed(Seed::largest))));
}

TEST_CASE("Every generated door is a hole in its wall that a man can walk through", "[generator]") {
    for (const Map& map : tables(60)) {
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
    for (const Map& map : tables(60)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        const auto is_free = [&](Point at) { return !obstruction_at(obstacles, at); };
        CHECK(share(spots(map, 0, strip_depth, 1), is_free) > 0.8);
        CHECK(share(spots(map, map.size.y - strip_depth, map.size.y, 1), is_free) > 0.8);
    }
}

TEST_CASE("Both halves of a generated table give about as much shelter", "[generator]") {
    for (const Map& map : tables(60)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        // Shelter is the share of a half where a man is hidden or in cover from an enemy 4" ahead of him.
        const auto shelter = [&](double from, double ahead) {
            return share(spots(map, from, from + map.size.y / 2, 1), [&](Point man) {
                return sight_of(obstacles, man + Point{0, ahead}, man) != Sight::clear;
            });
        };
        const double top = shelter(0, 4);
        const double bottom = shelter(map.size.y / 2, -4);
        CHECK(std::min(top, bottom) > 0.25);
        CHECK(std::abs(top - bottom) < 0.12);
    }
}

TEST_CASE("On a generated table few shots are clear at the start, but two moves bring contact",
          "[generator]") {
    for (const Map& map : tables(60)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        const std::vector<Point> top = spots(map, 0, strip_depth, 3);
        const std::vector<Point> bottom = spots(map, map.size.y - strip_depth, map.size.y, 3);
        CHECK(share_of_lines(obstacles, top, bottom, Sight::clear) < 0.25);
        CHECK(share_of_lines(obstacles, bottom, top, Sight::clear) < 0.25);
        CHECK(share_of_lines(obstacles, spots(map, 11, 13, 2), spots(map, 23, 25, 2), Sight::blocked) < 0.9);
    }
}

TEST_CASE("A man can walk to every part of a generated table", "[generator]") {
    const Pace pace{.move = inches(3), .climb = inches(1)};
    for (const Map& map : tables(12)) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        std::vector<Point> places = spots(map, 0, map.size.y, 6);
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
