#include "engine/geometry/horizon.hpp"
#include "tests/support/catch.hpp"

namespace sandtable {
namespace {

constexpr Box room{{0, 0}, {10, 10}};

double area_seen(Point eye, std::vector<Segment> walls) {
    Horizon horizon(eye, room);
    horizon.hide_behind(Screens(std::move(walls)));
    double twice = 0;
    for_each_segment(horizon.outline(), true,
                     [&](const Segment& side) { twice += cross(side.from, side.to); });
    return twice / 2;
}

TEST_CASE("With nothing in the way the whole box is seen", "[visibility]") {
    CHECK(area_seen({3, 4}, {}) == Approx(100));
    CHECK(area_seen({0, 0}, {}) == Approx(std::pow(10 + Horizon::least_room, 2)));
    CHECK(area_seen({3, 4}, {{{5, 5}, {5, 5}}}) == Approx(100));
    CHECK(area_seen({3, 4}, {{{-5, -5}, {20, -1}}, {{12, 0}, {12, 10}}}) == Approx(100));
    CHECK(area_seen({3, 4}, {{{5, 4}, {8, 4}}}) == Approx(100));
}

TEST_CASE("A wall casts the same shadow however it is drawn", "[visibility]") {
    // The shadow is 2 wide at the wall and 5 at the edge, 3 further on.
    const Approx area(100 - 10.5);
    CHECK(area_seen({5, 5}, {{{7, 4}, {7, 6}}}) == area);
    CHECK(area_seen({5, 5}, {{{7, 4}, {7, 6}}, {{7, 6}, {7, 4}}, {{7, 4}, {7, 6}}}) == area);
    CHECK(area_seen({5, 5}, {{{7, 4}, {7, 5}}, {{7, 6}, {7, 5}}}) == area);
    CHECK(area_seen({5, 5}, {{{7, 4}, {7, 5.5}}, {{7, 4.5}, {7, 6}}}) == area);
    CHECK(area_seen({5, 5}, {{{7, 4}, {7, 6}}, {{7, 5}, {12, 6}}}) == area);
}

TEST_CASE("Walls that cross hide each other's far halves", "[visibility]") {
    CHECK(area_seen({5, 2}, {{{0, 0}, {10, 10}}, {{10, 0}, {0, 10}}}) == Approx(25));
}

TEST_CASE("An eye on a wall or a corner sees both sides", "[visibility]") {
    const std::vector<Segment> walls{{{5, 0}, {5, 5}}, {{5, 5}, {0, 5}}};
    CHECK(area_seen({5, 5}, walls) == Approx(100));
    CHECK(area_seen({5, 2}, walls) == Approx(75));
    CHECK(area_seen({4.999, 2}, walls) == Approx(25));
}

} // namespace
} // namespace sandtable
