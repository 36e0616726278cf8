#include "engine/terrain/shading.hpp"
#include "tests/support/catch.hpp"

namespace sandtable {
namespace {

constexpr Box table{{0, 0}, {24, 16}};

Region shading_of(std::vector<Feature> features, Point eye, std::span<const Area> smoke = {}) {
    const Obstacles obstacles(Map{.features = std::move(features)});
    return visible_from({obstacles, smoke}, eye, table);
}

bool fills(const Region& shading, const Box& box) {
    return (shading - region_of(box)).rings.empty() && (region_of(box) - shading).rings.empty();
}

TEST_CASE("An empty table is shaded all over, from on it or off it", "[shading]") {
    for (const Point eye : {Point(5, 5), Point(0, 0), Point(24, 8), Point(-4, 30)}) {
        CHECK(fills(shading_of({}, eye), table));
    }
}

TEST_CASE("Shading stays inside a shut room", "[shading]") {
    const Region shading = shading_of({{Terrain::building, {{2, 2}, {9, 2}, {9, 7}, {2, 7}}}}, {4.3, 3.1});
    CHECK(fills(shading, {{2, 2}, {9, 7}}));
}

TEST_CASE("Shading reaches the far edge of a wood", "[shading]") {
    const Region shading = shading_of({{Terrain::woods, {{8, 4}, {12, 4}, {12, 12}, {8, 12}}}}, {2, 8});
    CHECK(shading.contains({11.99, 8}));
    CHECK_FALSE(shading.contains({12.01, 8}));
}

TEST_CASE("A hilltop is shaded beyond dead ground", "[shading]") {
    const Region shading = shading_of({{Terrain::hill, {{6, 4}, {8, 4}, {8, 12}, {6, 12}}},
                                       {Terrain::hill, {{14, 6}, {18, 6}, {18, 10}, {14, 10}}}},
                                      {2, 8});
    CHECK(shading.contains({7, 8}));
    CHECK_FALSE(shading.contains({11, 8}));
    CHECK(shading.contains({16, 8}));
    CHECK_FALSE(shading.contains({20, 8}));
}

TEST_CASE("Nothing is shaded from inside smoke", "[shading]") {
    const std::vector<Area> smoke{{Shape::round(inches(4)), {10, 8}}};
    CHECK(shading_of({}, {11, 8}, smoke).rings.empty());
    CHECK(shading_of({}, {12, 8}, smoke).rings.empty());
    CHECK(shading_of({}, {12.01, 8}, smoke).contains({20, 8}));
}

} // namespace
} // namespace sandtable
