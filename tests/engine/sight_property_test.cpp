#include "engine/geometry/horizon.hpp"
#include "engine/terrain/shading.hpp"
#include "tests/support/catch.hpp"

#include <glm/common.hpp>

#include <random>

namespace sandtable {
namespace {

constexpr Length accuracy = inches(0.001);

/// Random terrain, the same everywhere for a seed. Odd seeds keep to whole numbers, which makes things touch,
/// overlap, line up and shrink to nothing.
class Scenery {
public:
    static constexpr Box table{{0, 0}, {24, 16}};

    explicit Scenery(int seed) : engine_(seed), whole_(seed % 2 == 1) {}

    int below(int limit) { return static_cast<int>(engine_() % limit); }

    /// Now and then off the table.
    Point point() { return near(table.centre(), table.size() * 0.6); }

    std::vector<Segment> segments(int count) {
        std::vector<Segment> made;
        for (int done = 0; done < count; ++done) {
            const Point from = point();
            const double reach = below(10) == 0 ? 20 : 2;
            made.push_back({from, near(from, {reach, reach})});
        }
        return made;
    }

    Map map() {
        Map made{.size = table.size()};
        for (int left = below(12); left > 0; --left) {
            constexpr std::array kinds{Terrain::wall,  Terrain::building, Terrain::hedge, Terrain::woods,
                                       Terrain::woods, Terrain::hill,     Terrain::hill,  Terrain::hill};
            const Terrain kind = kinds.at(below(kinds.size()));
            const Feature feature{.kind = kind, .points = corners(), .level = 1 + below(3)};
            made.features.push_back(feature);
            if (kind == Terrain::wall || kind == Terrain::building) {
                const Segment side{feature.points[0], feature.points[1]};
                made.features.push_back({.kind = below(2) == 0 ? Terrain::door : Terrain::window,
                                         .points = {side.at(0.25), side.at(0.75)},
                                         .closed = below(4) == 0});
            }
        }
        return made;
    }

    std::vector<Area> smoke() {
        std::vector<Area> clouds(below(3));
        for (Area& cloud : clouds) {
            const Length width = inches(1 + below(4));
            const Shape shape = below(2) == 0 ? Shape::round(width) : Shape::rect(width, inches(2));
            cloud = {shape, point(), Angle(whole_ ? 90 * below(4) : below(360))};
        }
        return clouds;
    }

    SightRules rules() { return {.woods_block = below(8) != 0, .hills_block = below(8) != 0}; }

private:
    double spread() { return 2 * static_cast<double>(engine_()) / std::mt19937::max() - 1; }

    Point near(Point centre, Point reach) {
        const Point made = centre + Point{spread(), spread()} * reach;
        return whole_ ? glm::round(made) : made;
    }

    /// A rectangle, or corners in any order, which are often concave or cross.
    Polygon corners() {
        const Point centre = point();
        if (below(3) == 0) {
            const Point far = near(centre, {6, 6});
            return {centre, {far.x, centre.y}, far, {centre.x, far.y}};
        }
        Polygon made(3 + below(5));
        std::ranges::generate(made, [&] { return near(centre, {5, 5}); });
        return made;
    }

    std::mt19937 engine_;
    bool whole_;
};

Length distance_to_edge(std::span<const Point> outline, Point point) {
    Length least(HUGE_VAL);
    for_each_segment(outline, true, [&](const Segment& side) {
        least = std::min(least, distance(point, nearest_on(side, point)));
    });
    return least;
}

bool is_blocked(const SightConditions& conditions, Point eye, Point target) {
    return sight_between(conditions, eye, footprint_of(target)).sight == Sight::blocked;
}

std::optional<double> first_hit_trying_all(std::span<const Segment> walls, const Segment& line) {
    std::optional<double> first;
    for (const Segment& wall : walls) {
        const auto along = crossing(line, wall);
        if (along && !stands_on(line.from, wall) && !stands_on(line.to, wall)) {
            first = std::min(*along, first.value_or(1));
        }
    }
    return first;
}

/// The same obstacles behind an index of one cell, so that every query tries everything.
Obstacles unindexed(Obstacles obstacles) {
    const auto one_cell = [](std::size_t count) {
        return Grid(std::vector<Box>(count, Scenery::table.grown(1e6)));
    };
    obstacles.index.low = one_cell(obstacles.low.size());
    obstacles.index.woods = one_cell(obstacles.woods.size());
    obstacles.index.hills = one_cell(obstacles.hills.size());
    obstacles.index.rooms = one_cell(obstacles.rooms.size());
    obstacles.index.growth = one_cell(obstacles.growth.size());
    obstacles.index.hollows = one_cell(obstacles.hollows.size());
    return obstacles;
}

/// Random points, and points just either side of the shading's edge, where a fault is likeliest to show.
std::vector<Point> probes_of(const Region& shading, Scenery& scenery) {
    std::vector<Point> probes(60);
    std::ranges::generate(probes, [&] { return scenery.point(); });
    for (const Polygon& ring : shading.rings) {
        for (int picked = 0; picked < 8; ++picked) {
            const std::size_t index = scenery.below(static_cast<int>(ring.size()));
            const Segment side{ring[index], ring[(index + 1) % ring.size()]};
            const Point step = heading(bearing(side.from, side.to) + Angle(90)) * accuracy.units() * 1.1;
            probes.insert(probes.end(), {side.at(0.4) + step, side.at(0.4) - step});
        }
    }
    return probes;
}

bool is_by_an_edge(const Region& shading, Point point) {
    return std::ranges::any_of(
        shading.rings, [&](const Polygon& ring) { return within(distance_to_edge(ring, point), accuracy); });
}

/// The very rim of a hill or of the table can be seen when none of the ground it bounds can. That is a line
/// with no width, which no region holds.
bool is_on_a_rim(const Obstacles& obstacles, Point point) {
    const auto is_on = [&](const Polygon& outline) {
        return within(distance_to_edge(outline, point), Length());
    };
    return is_on(region_of(Scenery::table).rings.front()) ||
           std::ranges::any_of(obstacles.hills, is_on, &Enclosure::outline);
}

TEST_CASE("Blocked is the same from either end", "[sight]") {
    for (int seed = 0; seed < 400; ++seed) {
        Scenery scenery(seed);
        const Obstacles obstacles(scenery.map());
        const std::vector<Area> smoke = scenery.smoke();
        const SightConditions conditions{obstacles, smoke, scenery.rules()};
        for (int tried = 0; tried < 100; ++tried) {
            const auto [a, b] = Segment{scenery.point(), scenery.point()};
            if (is_blocked(conditions, a, b) != is_blocked(conditions, b, a)) {
                FAIL(fmt::format("seed {}: [{}, {}] and [{}, {}]", seed, a.x, a.y, b.x, b.y));
            }
        }
    }
}

TEST_CASE("The index of ground and hedges changes no ruling", "[sight]") {
    for (int seed = 0; seed < 100; ++seed) {
        Scenery scenery(seed);
        Map map = scenery.map();
        for (const auto& [from, to] : scenery.segments(60)) {
            constexpr std::array kinds{Terrain::hedge, Terrain::low_wall, Terrain::trench, Terrain::crater,
                                       Terrain::wheat, Terrain::woods,    Terrain::hill};
            map.features.push_back({kinds.at(scenery.below(kinds.size())), {from, to, from + Point(1, 0)}});
        }
        const Obstacles indexed(map);
        const Obstacles plain = unindexed(indexed);
        for (int tried = 0; tried < 100; ++tried) {
            const Point eye = scenery.point();
            const Footprint target = footprint_of(Shape(), scenery.point(), Angle());
            if (sight_between({indexed}, eye, target) != sight_between({plain}, eye, target)) {
                FAIL(fmt::format("seed {}, try {}", seed, tried));
            }
        }
    }
}

TEST_CASE("The index finds the wall that trying every wall finds", "[visibility]") {
    for (int seed = 0; seed < 200; ++seed) {
        Scenery scenery(seed);
        const Screens screens(scenery.segments(seed));
        for (int tried = 0; tried < 100; ++tried) {
            const Segment line{scenery.point(), scenery.point()};
            const auto hit = screens.first_hit(line);
            if ((hit ? std::optional(hit->along) : std::nullopt) !=
                first_hit_trying_all(screens.lines(), line)) {
                FAIL(fmt::format("seed {}, try {}", seed, tried));
            }
        }
    }
}

TEST_CASE("The horizon holds just the points that no wall hides", "[visibility]") {
    for (int seed = 0; seed < 600; ++seed) {
        Scenery scenery(seed);
        const Screens screens(scenery.segments(seed % 150));
        const Point eye = scenery.point();
        Horizon horizon(eye, Scenery::table.grown(5));
        horizon.hide_behind(screens);
        const Polygon seen = horizon.outline();
        for (int tried = 0; tried < 100; ++tried) {
            const Point point = scenery.point();
            if (encloses(seen, point) == first_hit_trying_all(screens.lines(), {eye, point}).has_value() &&
                !within(distance_to_edge(seen, point), Length())) {
                FAIL(fmt::format("seed {}, try {}", seed, tried));
            }
        }
    }
}

TEST_CASE("The shading and the ruling never disagree", "[shading]") {
    for (int seed = 0; seed < 2000; ++seed) {
        Scenery scenery(seed);
        const Obstacles obstacles(scenery.map());
        const std::vector<Area> smoke = scenery.smoke();
        const SightConditions conditions{obstacles, smoke, scenery.rules()};
        const Point eye = scenery.point();
        const Region shading = visible_from(conditions, eye, Scenery::table);
        for (const Point point : probes_of(shading, scenery)) {
            const bool seen = Scenery::table.contains(point) && !is_blocked(conditions, eye, point);
            if (shading.contains(point) != seen && !is_by_an_edge(shading, point) &&
                !(seen && is_on_a_rim(obstacles, point))) {
                FAIL(fmt::format("seed {}: [{}, {}] to [{}, {}] is ruled {}", seed, eye.x, eye.y, point.x,
                                 point.y, seen ? "seen" : "blocked"));
            }
        }
    }
}

} // namespace
} // namespace sandtable
