#include "engine/terrain/sight.hpp"
#include "tests/support/catch.hpp"

namespace sandtable {
namespace {

std::vector<Point> square(Point min, Point max) {
    return {min, {max.x, min.y}, max, {min.x, max.y}};
}

Feature hill(int level, Point min, Point max) {
    return {.kind = Terrain::hill, .points = square(min, max), .level = level};
}

struct Table {
    std::vector<Feature> features;
    std::vector<Area> smoke;
    SightRules rules;

    /// The target is on a round base an inch across.
    Sighting look(Point eye, Point target) const {
        const Obstacles obstacles(Map{.features = features});
        return sight_between({obstacles, smoke, rules}, eye, footprint_of(Shape(), target, Angle()));
    }
    std::string sight(Point eye, Point target) const { return to_text(look(eye, target)); }
};

TEST_CASE("Open ground is clear", "[sight]") {
    CHECK(Table().sight({1, 1}, {40, 30}) == "clear");
    CHECK(Table().sight({1, 1}, {1, 1}) == "clear");
}

TEST_CASE("A wall across the line blocks it", "[sight]") {
    const Table table{{{Terrain::wall, {{10, 0}, {10, 10}}}, {Terrain::wall, {{7, 0}, {7, 6}}}}};
    CHECK(table.sight({5, 8}, {15, 8}) == "blocked (wall)");
    CHECK(table.sight({5, 11}, {15, 11}) == "clear");
    CHECK(table.sight({5, 8}, {9.9, 8}) == "clear");
    SECTION("and the nearest is named") {
        CHECK(table.look({5, 5}, {15, 5}).at.x == Approx(7));
        CHECK(table.look({15, 5}, {5, 5}).at.x == Approx(10));
    }
    SECTION("but not for an end that stands exactly on it") {
        CHECK(table.sight({10, 8}, {15, 8}) == "clear");
        CHECK(table.sight({5, 8}, {10, 8}) == "clear");
    }
}

TEST_CASE("Nothing slips through a corner", "[sight]") {
    const Table one_wall{{{Terrain::wall, {{10, 0}, {10, 10}, {0, 10}}}}};
    CHECK(one_wall.sight({5, 5}, {15, 15}) == "blocked (wall)");
    const Table two_walls{
        {{Terrain::wall, {{0, 0.7}, {0.3, 0.7}}}, {Terrain::wall, {{0.1 + 0.2, 0.7}, {1, 0}}}}};
    CHECK(two_walls.sight({0, 0}, {3, 7}) == "blocked (wall)");
}

TEST_CASE("Doors and windows are holes in a building until they are shut", "[sight]") {
    Table table{{{Terrain::building, square({10, 0}, {20, 10})},
                 {Terrain::door, {{10, 2}, {10, 4}}},
                 {Terrain::window, {{10.05, 6}, {10.05, 8}}}}};
    table.rules.ground_conceals = false;
    CHECK(table.sight({5, 3}, {15, 3}) == "clear");
    CHECK(table.sight({5, 5}, {15, 5}) == "blocked (building)");
    CHECK(table.sight({5, 7}, {15, 7}) == "clear");
    CHECK(table.sight({5, 7}, {11, 7}) == "cover (window)");
    CHECK(table.sight({5, 7}, {25, 7}) == "blocked (building)");

    table.features[1].closed = table.features[2].closed = true;
    CHECK(table.look({5, 3}, {15, 3}).sight == Sight::blocked);
    CHECK(table.look({5, 7}, {15, 7}).sight == Sight::blocked);
}

TEST_CASE("A shut door blocks the gap between two walls", "[sight]") {
    const Table table{{{Terrain::wall, {{10, 0}, {10, 2}}},
                       {Terrain::wall, {{10, 4}, {10, 6}}},
                       {.kind = Terrain::door, .points = {{10, 2}, {10, 4}}, .closed = true}}};
    CHECK(table.sight({5, 3}, {15, 3}) == "blocked (door)");
}

TEST_CASE("Two doors side by side leave no post between them", "[sight]") {
    const Table table{{{Terrain::wall, {{0, 5}, {1, 5}}},
                       {Terrain::door, {{0.1, 5}, {0.3, 5}}},
                       {Terrain::door, {{0.1 + 0.2, 5}, {0.5, 5}}}}};
    CHECK(table.sight({0.3, 0}, {0.3, 10}) == "clear");
}

TEST_CASE("Every door in a long wall is cut out, wherever the index puts it", "[sight]") {
    Map map{.size = {400, 400}, .features = {{Terrain::wall, {{0, 0}, {400, 400}}}}};
    for (int step = 1; step < 400; step += 2) {
        const Point start(step, step + (step % 4 == 1 ? 0.14 : -0.14));
        map.features.push_back({Terrain::door, {start, start + 0.5}});
    }
    CHECK(Obstacles(map).solid.size() == 201);
}

TEST_CASE("A hedge covers a target whose base is within reach of it", "[sight]") {
    Table table{{{Terrain::hedge, {{10, 0}, {10, 10}}}}};
    CHECK(table.sight({2, 5}, {11.5, 5}) == "cover (hedge)");
    CHECK(table.sight({2, 5}, {11.51, 5}) == "clear");
    CHECK(table.sight({11.5, 5}, {2, 5}) == "clear");
    CHECK(table.sight({2, 5}, {9, 5}) == "clear");

    table.rules.cover_reach = inches(3);
    CHECK(table.sight({2, 5}, {13.5, 5}) == "cover (hedge)");
    CHECK(table.sight({2, 5}, {13.51, 5}) == "clear");
}

TEST_CASE("Woods are seen into and out of, never through", "[sight]") {
    Table table{{{Terrain::woods, square({10, 10}, {20, 20})}}};
    CHECK(table.sight({5, 15}, {19, 15}) == "cover (woods)");
    CHECK(table.sight({11, 15}, {30, 15}) == "clear");
    CHECK(table.sight({5, 15}, {21, 15}) == "blocked (woods)");
    CHECK(table.look({5, 15}, {21, 15}).at.x == Approx(20));
    SECTION("the edge is inside") {
        CHECK(table.sight({10, 15}, {30, 15}) == "clear");
        CHECK(table.sight({5, 15}, {20, 15}) == "cover (woods)");
    }
    SECTION("a line may graze a corner or a side") {
        CHECK(table.sight({5, 15}, {15, 5}) == "clear");
        CHECK(table.sight({5, 10}, {25, 10}) == "clear");
        CHECK(table.sight({5, 20}, {25, 20}) == "clear");
    }
    SECTION("but not squeeze between two woods that touch") {
        table.features.push_back({Terrain::woods, square({0, 0}, {10, 10})});
        CHECK(table.sight({5, 15}, {15, 5}) == "blocked (woods)");
    }
    SECTION("unless the rule is off") {
        table.rules.woods_block = false;
        CHECK(table.sight({5, 15}, {21, 15}) == "clear");
    }
}

TEST_CASE("One arm of a wood sees into another but not past it", "[sight]") {
    const Table table{
        {{Terrain::woods, {{10, 0}, {14, 0}, {14, 8}, {18, 8}, {18, 0}, {22, 0}, {22, 12}, {10, 12}}}}};
    CHECK(table.sight({12, 4}, {20, 4}) == "cover (woods)");
    CHECK(table.sight({12, 4}, {25, 4}) == "blocked (woods)");
    CHECK(table.sight({5, 4}, {16, 4}) == "blocked (woods)");
}

TEST_CASE("A hill blocks only if it is higher than both ends", "[sight]") {
    Table table{{hill(1, {10, 0}, {20, 10}), hill(1, {30, 0}, {50, 10}), hill(2, {35, 2}, {40, 8})}};
    CHECK(table.sight({5, 5}, {25, 5}) == "blocked (hill)");
    CHECK(table.sight({5, 5}, {19, 5}) == "clear");
    CHECK(table.sight({5, 5}, {32, 5}) == "clear");
    CHECK(table.sight({15, 5}, {45, 5}) == "blocked (hill)");
    CHECK(table.sight({37, 5}, {5, 5}) == "clear");

    table.rules.hills_block = false;
    CHECK(table.sight({5, 5}, {55, 5}) == "clear");
}

TEST_CASE("Smoke blocks sight into, out of and through it", "[sight]") {
    const Shape shape = GENERATE(Shape::round(inches(4)), Shape::rect(inches(4), inches(4)));
    const Table table{.smoke = {{shape, {10, 10}}}};
    CHECK(table.sight({2, 10}, {9, 10}) == "blocked (smoke)");
    CHECK(table.sight({9, 10}, {2, 10}) == "blocked (smoke)");
    CHECK(table.sight({9, 10}, {11, 10}) == "blocked (smoke)");
    CHECK(table.sight({2, 10}, {20, 10}) == "blocked (smoke)");
    CHECK(table.look({2, 10}, {20, 10}).at.x == Approx(8).margin(1e-4));
    CHECK(table.sight({2, 12}, {20, 12}) == "blocked (smoke)");
    CHECK(table.sight({2, 12.01}, {20, 12.01}) == "clear");
}

TEST_CASE("Ground conceals whoever is in it", "[sight]") {
    Table table{{{Terrain::wheat, square({0, 0}, {5, 5})},
                 {Terrain::crater, {{10, 10}}},
                 {Terrain::trench, {{20, 0}, {20, 10}}},
                 {Terrain::ruin, square({30, 0}, {40, 10})},
                 {Terrain::door, {{30, 4}, {30, 6}}}}};
    CHECK(table.sight({25, 5}, {2, 2}) == "cover (wheat)");
    CHECK(table.sight({25, 5}, {10.9, 10}) == "cover (crater)");
    CHECK(table.sight({25, 5}, {11.1, 10}) == "clear");
    CHECK(table.sight({25, 5}, {20.5, 2}) == "cover (trench)");
    CHECK(table.sight({25, 5}, {35, 5}) == "cover (ruin)");
    SECTION("but not from the same room or trench") {
        CHECK(table.sight({32, 5}, {38, 5}) == "clear");
        CHECK(table.sight({20, 9}, {20, 2}) == "clear");
    }
    SECTION("unless the rule is off") {
        table.rules.ground_conceals = false;
        for (const Point target : {Point(2, 2), Point(10, 10), Point(20, 2), Point(35, 5)}) {
            CHECK(table.sight({25, 5}, target) == "clear");
        }
    }
}

} // namespace
} // namespace sandtable
