#include "engine/terrain/routes.hpp"
#include "tests/support/catch.hpp"

#include <numbers>

namespace sandtable {
namespace {

constexpr Length move = inches(3);
constexpr Length reach = inches(1.25);
constexpr Length far = inches(200);
constexpr Pace walking{move, reach};
constexpr Pace crawling{inches(1), std::nullopt};

Obstacles table_with(std::vector<Feature> features) {
    return Obstacles(Map{.size = {48, 36}, .features = std::move(features)});
}

Feature square(Terrain kind, Point min, Point max) {
    return {kind, {min, {max.x, min.y}, max, {min.x, max.y}}};
}

/// From the top of the table to the bottom.
Feature right_across(Terrain kind, double x = 10) {
    return {kind, {{x, 0}, {x, 36}}};
}

std::ptrdiff_t climbs_in(const std::vector<Route>& moves) {
    return std::ranges::count_if(moves, [](const Route& route) { return route.climbs.has_value(); });
}

TEST_CASE("A move may be exactly its limit", "[routes]") {
    const Obstacles open = table_with({});
    CHECK(route_between(open, {5, 5}, {8, 5}, move) == Route{{{5, 5}, {8, 5}}, move});
    CHECK(route_between(open, {5.1, 5.1}, {6.9, 7.5}, move));
    CHECK_FALSE(route_between(open, {5, 5}, {8.001, 5}, move));
    CHECK(moves_between(open, {5, 5}, {35, 5}, walking).size() == 10);
    CHECK(moves_between(open, {5, 5}, {35.01, 5}, walking).size() == 11);
    CHECK(moves_between(open, {5, 5}, {35, 5}, crawling).size() == 30);
    CHECK(moves_between(open, {5, 5}, {5, 5}, walking).empty());
    CHECK(moves_between(open, {5, 5}, {6, 5}, Pace{}).empty());
}

TEST_CASE("Streams, woods, crops and hills do not hinder", "[routes]") {
    const Obstacles table =
        table_with({right_across(Terrain::stream), square(Terrain::woods, {12, 0}, {14, 36}),
                    square(Terrain::wheat, {15, 0}, {17, 36}), square(Terrain::hill, {18, 0}, {22, 36})});
    CHECK(route_between(table, {5, 5}, {25, 5}, inches(20)));
}

TEST_CASE("A man needs elbow room to stand", "[routes]") {
    const Obstacles table = table_with({right_across(Terrain::wall), right_across(Terrain::fence, 15),
                                        square(Terrain::water, {20, 10}, {30, 20})});
    CHECK(obstruction_at(table, {9.7, 5}) == Terrain::wall);
    CHECK_FALSE(obstruction_at(table, {9.65, 5}));
    CHECK(obstruction_at(table, {15.2, 5}) == Terrain::fence);
    CHECK(obstruction_at(table, {25, 15}) == Terrain::water);
    CHECK(obstruction_at(table, {19.8, 15}) == Terrain::water);
    CHECK_FALSE(route_between(table, {8, 5}, {9.7, 5}, move));
}

TEST_CASE("The way round the end of a wall is measured round it", "[routes]") {
    const Obstacles table = table_with({{Terrain::wall, {{10, 0}, {10, 10}}}});
    // An inch down each side, and half an octagon round the end.
    const double length = 2 + 8 * 0.35 * std::tan(std::numbers::pi / 8);
    const auto route = route_between(table, {9.65, 9}, {10.35, 9}, inches(length));
    REQUIRE(route);
    CHECK(route->length.units() == Approx(length));
    CHECK(route->points.size() == 6);
    CHECK_FALSE(route_between(table, {9.65, 9}, {10.35, 9}, move));
}

TEST_CASE("Only an open door lets a man into a house", "[routes]") {
    const auto goes_in = [](Terrain opening, bool closed) {
        const Obstacles table =
            table_with({square(Terrain::building, {10, 10}, {16, 16}),
                        {.kind = opening, .points = {{10, 12.6}, {10, 13.4}}, .closed = closed}});
        const bool walks = route_between(table, {8, 10}, {12, 11}, far).has_value();
        CHECK(route_between(table, {9, 13}, {11, 13}, move).has_value() == walks);
        CHECK(moves_between(table, {20, 13}, {15, 15}, walking).empty() != walks);
        CHECK_FALSE(climb_between(table, {9, 13}, {11, 13}, reach));
        return walks;
    };
    CHECK(goes_in(Terrain::door, false));
    CHECK_FALSE(goes_in(Terrain::door, true));
    CHECK_FALSE(goes_in(Terrain::window, false));
}

TEST_CASE("A man who is walled in stays in", "[routes]") {
    const Obstacles table = table_with({square(Terrain::ruin, {10, 10}, {12, 12})});
    CHECK_FALSE(route_between(table, {11, 11}, {13, 13}, far));
    CHECK_FALSE(route_between(table, {11.99, 11.99}, {13, 13}, far));
    CHECK(moves_between(table, {11, 11}, {20, 20}, walking).empty());
    const Region ground = ground_within(table, {11, 11}, move);
    CHECK(ground.contains({11.6, 11.6}));
    CHECK_FALSE(ground.contains({11.7, 11}));
    CHECK_FALSE(ground.contains({13, 11}));
}

TEST_CASE("Nobody goes round a wall by leaving the table", "[routes]") {
    const Obstacles table = table_with({right_across(Terrain::wall)});
    CHECK_FALSE(route_between(table, {9.5, 0.2}, {10.5, 0.2}, far));
    CHECK(moves_between(table, {9, 1}, {11, 1}, walking).empty());
    CHECK(route_between(table, {5, 1}, {5, 0}, move));
    CHECK_FALSE(route_between(table, {5, 1}, {5, -0.1}, move));
    CHECK(route_between(table, {5, -1}, {5, 1}, move));
}

TEST_CASE("A man put too near a wall walks away from it, but not through it", "[routes]") {
    const Obstacles table = table_with({right_across(Terrain::wall)});
    CHECK(route_between(table, {9.9, 5}, {6.9, 5}, move));
    CHECK_FALSE(route_between(table, {9.9, 5}, {11, 5}, far));
    CHECK(moves_between(table, {9.9, 5}, {9.6, 25}, walking).size() == 7);
    SECTION("and one exactly on it takes either side") {
        CHECK(moves_between(table, {10, 5}, {4, 5}, walking).size() == 2);
        CHECK(moves_between(table, {10, 5}, {16, 5}, walking).size() == 2);
    }
}

TEST_CASE("Water is walked round, and waded out of", "[routes]") {
    const Obstacles table = table_with({square(Terrain::water, {10, 10}, {12, 20})});
    CHECK_FALSE(route_between(table, {9.5, 15}, {12.5, 15}, move));
    CHECK(moves_between(table, {9.5, 15}, {12.5, 15}, walking).size() == 5);
    CHECK(route_between(table, {11, 15}, {9, 15}, move));
}

TEST_CASE("A climb is one step over one thing", "[routes]") {
    for (const Terrain kind : {Terrain::hedge, Terrain::low_wall, Terrain::fence, Terrain::wire}) {
        const Obstacles table = table_with({right_across(kind)});
        CHECK_FALSE(route_between(table, {9, 5}, {11, 5}, far));
        CHECK(climb_between(table, {8.75, 5}, {11.25, 5}, reach) ==
              Route{{{8.75, 5}, {11.25, 5}}, inches(2.5), kind});
        CHECK_FALSE(climb_between(table, {8.7, 5}, {10.5, 5}, reach));
        CHECK_FALSE(climb_between(table, {9.5, 5}, {11.3, 5}, reach));
        CHECK_FALSE(climb_between(table, {9, 5}, {10.2, 5}, reach));
        CHECK_FALSE(climb_between(table, {8, 5}, {9, 5}, reach));
    }
    for (const Terrain behind : {Terrain::fence, Terrain::wall}) {
        const Obstacles table = table_with({right_across(Terrain::hedge), right_across(behind, 10.3)});
        CHECK_FALSE(climb_between(table, {9.5, 5}, {11, 5}, reach));
    }
    const Obstacles corner = table_with({{Terrain::hedge, {{10, 0}, {10, 10}, {0, 10}}}});
    CHECK(climb_between(corner, {9.3, 9.3}, {10.7, 10.7}, reach));
}

TEST_CASE("A long way climbs a hedge unless a gate is as quick", "[routes]") {
    const Obstacles table = table_with({right_across(Terrain::hedge), {Terrain::door, {{10, 5}, {10, 7}}}});
    CHECK(route_between(table, {9, 6}, {11, 6}, move));

    const auto by_the_gate = moves_between(table, {6, 8}, {14, 8}, walking);
    CHECK(by_the_gate.size() == 3);
    CHECK(climbs_in(by_the_gate) == 0);

    const auto over = moves_between(table, {6, 25}, {14, 25}, walking);
    CHECK(over.size() == 3);
    CHECK(climbs_in(over) == 1);
    CHECK(moves_between(table, {9, 25}, {14, 25}, walking).size() == 2);

    const auto crawl = moves_between(table, {6, 25}, {14, 25}, crawling);
    // 18.5" to the gate, 0.8" through it, and 18.5" back.
    CHECK(crawl.size() == 38);
    CHECK(climbs_in(crawl) == 0);
}

TEST_CASE("A way to where nobody can stand ends as near as it can", "[routes]") {
    const Obstacles table =
        table_with({right_across(Terrain::wall), square(Terrain::water, {20, 10}, {30, 20})});
    const auto ends_at = [&](Point to, Point end) {
        const auto moves = moves_between(table, {15, 5}, to, walking);
        return !moves.empty() && within(distance(moves.back().points.back(), end), Length());
    };
    CHECK(ends_at({10, 20}, {10.35, 20}));
    CHECK(ends_at({25, 18}, {25, 20.35}));
    CHECK(ends_at({10.1, -4}, {10.35, 0}));
}

TEST_CASE("Ways are found on a map of thousands of walls", "[routes]") {
    Map map{.size = {200, 200}};
    for (int row = 0; row < 50; ++row) {
        for (int column = 0; column < 50; ++column) {
            const Point top{2 + 4 * column, 1 + 4 * row};
            map.features.push_back({Terrain::wall, {top, top + Point(0, 2)}});
        }
    }
    const Obstacles table(map);
    CHECK(route_between(table, {101, 102.5}, {103, 102.5}, move));
    CHECK(moves_between(table, {100, 102}, {128, 102}, walking).size() == 10);
}

} // namespace
} // namespace sandtable
