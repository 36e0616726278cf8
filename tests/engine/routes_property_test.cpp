#include "engine/terrain/routes.hpp"
#include "tests/support/catch.hpp"

#include <random>

namespace sandtable {
namespace {

constexpr Length one_move = inches(3);
constexpr int tables_tried = 40;

/// A small, crowded table. Half of them keep to whole inches, so that things meet and line up exactly.
class Clutter {
public:
    explicit Clutter(int seed) : random_(seed), steps_per_inch_(seed % 2 == 0 ? 1 : 1000) {}

    Point place() { return {up_to(16), up_to(16)}; }
    Point near(Point centre) { return centre + Point{up_to(6) - 3, up_to(6) - 3}; }

    Map map() {
        Map map{.size = {16, 16}};
        for (const Terrain kind :
             {Terrain::wall, Terrain::wall, Terrain::wall, Terrain::hedge, Terrain::hedge, Terrain::fence,
              Terrain::low_wall, Terrain::building, Terrain::water}) {
            const Point corner = place();
            const Segment leg{corner, near(corner)};
            map.features.push_back({kind, {leg.to, corner, near(corner)}});
            map.features.push_back(
                {random_() % 3 == 0 ? Terrain::window : Terrain::door, {leg.at(0.3), leg.at(0.7)}});
        }
        return map;
    }

private:
    double up_to(unsigned most) {
        return static_cast<double>(random_() % (most * steps_per_inch_ + 1)) / steps_per_inch_;
    }

    std::mt19937 random_;
    unsigned steps_per_inch_;
};

bool goes_through(const Route& route, std::span<const Barrier> barriers) {
    bool found = false;
    for_each_segment(route.points, false, [&](const Segment& leg) {
        found = found || std::ranges::any_of(barriers, [&](const Barrier& barrier) {
                    return crossing(leg, barrier.line) && !stands_on(leg.from, barrier.line);
                });
    });
    return found;
}

void check_move(const Obstacles& obstacles, const Route& route, Pace pace) {
    const Point from = route.points.front();
    const Point to = route.points.back();
    CHECK_FALSE(obstruction_at(obstacles, to));
    CHECK_FALSE(goes_through(route, obstacles.solid));
    if (route.climbs) {
        REQUIRE(pace.climb);
        CHECK(climb_between(obstacles, from, to, *pace.climb) == route);
        return;
    }
    CHECK_FALSE(goes_through(route, obstacles.climbable));
    const auto ruled = route_between(obstacles, from, to, pace.move);
    REQUIRE(ruled);
    CHECK(within(ruled->length, route.length));
    CHECK_FALSE(goes_through(*ruled, obstacles.solid));
    CHECK_FALSE(goes_through(*ruled, obstacles.climbable));
}

bool is_near_edge(const Region& region, Point point) {
    bool found = false;
    for (const Polygon& ring : region.rings) {
        for_each_segment(ring, true, [&](const Segment& side) {
            found = found || within(distance(point, nearest_on(side, point)), inches(0.03));
        });
    }
    return found;
}

TEST_CASE("Every move of a long way is allowed, and there are no more than walking needs", "[routes]") {
    for (int seed = 0; seed < tables_tried; ++seed) {
        Clutter clutter(seed);
        const Obstacles obstacles(clutter.map());
        for (int trial = 0; trial < 40; ++trial) {
            CAPTURE(seed, trial);
            const Pace pace = trial % 3 == 0 ? Pace{inches(1), std::nullopt} : Pace{one_move, inches(1.25)};
            Point at = clutter.place();
            const Point to = clutter.place();
            const auto walk = route_between(obstacles, at, to, inches(100));
            const auto moves = moves_between(obstacles, at, to, pace);
            if (walk && at != to && !obstruction_at(obstacles, at)) {
                REQUIRE_FALSE(moves.empty());
                CHECK(moves.back().points.back() == to);
                CHECK(std::ssize(moves) <= rounded_up(walk->length / pace.move.units()));
            }
            for (const Route& route : moves) {
                CHECK(route.points.front() == at);
                check_move(obstacles, route, pace);
                at = route.points.back();
            }
        }
    }
}

TEST_CASE("The ground that is drawn is the ground that can be reached", "[routes]") {
    for (int seed = 0; seed < tables_tried; ++seed) {
        Clutter clutter(seed);
        const Obstacles obstacles(clutter.map());
        Clutter anywhere(2 * seed + 1001);
        for (int trial = 0; trial < 8; ++trial) {
            const Point from = clutter.place();
            const Region ground = ground_within(obstacles, from, one_move);
            for (int probe = 0; probe < 50; ++probe) {
                if (const Point to = anywhere.near(from); !is_near_edge(ground, to)) {
                    CAPTURE(seed, from.x, from.y, to.x, to.y);
                    CHECK(ground.contains(to) == route_between(obstacles, from, to, one_move).has_value());
                }
            }
        }
    }
}

} // namespace
} // namespace sandtable
