#include "engine/terrain/spotting.hpp"
#include "engine/terrain/spotting/blockers.hpp"
#include "tests/support/catch.hpp"

#include <glm/common.hpp>

#include <random>

namespace sandtable {
namespace {

/// Two crowds with a broken line of obstacles between them, the same everywhere for a seed. Odd seeds keep to
/// whole numbers, so that lines run along walls and through corners, and pieces stand on edges.
class Front {
public:
    explicit Front(int seed) : engine_(seed), whole_(seed % 2 == 1) {
        Point from = around({12, -2}, {3, 0});
        const int usual = below(6);
        while (from.y < 18) {
            const Point to = around({12, from.y + 3}, {2, 2});
            add_obstacle(below(3) == 0 ? below(6) : usual, {from, to});
            constexpr std::array gaps{1.0, 1e-3, 2e-6, 5e-7};
            from = to + Point(0, below(8) == 0 ? gaps.at(below(gaps.size())) : 0);
        }
        for (int left = below(5); left > 0; --left) {
            const Point at = around({12, 8}, {12, 8});
            add_obstacle(below(6), {at, around(at, {4, 4})});
        }
        eyes = crowd(4);
        targets = crowd(20);
        rules = {.woods_block = below(8) != 0, .hills_block = below(8) != 0};
        smoke_height = below(2) == 0 ? std::optional(1 + below(2)) : std::nullopt;
    }

    Map map{.size = {24, 16}};
    std::vector<Area> smoke;
    SightRules rules;
    std::optional<int> smoke_height;
    std::vector<Point> eyes;
    std::vector<Point> targets;

private:
    int below(int limit) { return static_cast<int>(engine_() % limit); }
    double spread() { return 2 * static_cast<double>(engine_()) / std::mt19937::max() - 1; }

    Point around(Point centre, Point reach) {
        const Point made = centre + Point{spread(), spread()} * reach;
        return whole_ ? glm::round(made) : made;
    }

    void add_obstacle(int kind, const Segment& leg) {
        const Length length = distance(leg.from, leg.to) + Length(leg.from == leg.to ? 1 : 0);
        if (kind == 0) {
            map.features.push_back({Terrain::wall, {leg.from, leg.to}});
        } else if (kind == 1) {
            const Shape shape = below(2) == 0 ? Shape::round(length) : Shape::rect(inches(2), length);
            smoke.push_back({shape, leg.at(0.5), bearing(leg.from, leg.to)});
        } else {
            constexpr std::array areas{Terrain::building, Terrain::woods, Terrain::hill, Terrain::hill};
            map.features.push_back(
                {.kind = areas.at(kind - 2),
                 .points = {leg.from, around(leg.at(0.5), {4, 2}), leg.to, around(leg.at(0.5), {4, 2})},
                 .level = 1 + below(2)});
        }
        if (below(12) == 0) {
            map.features.push_back({Terrain::door, {leg.at(0.25), leg.at(0.75)}});
        }
    }

    std::vector<Point> crowd(double middle) {
        const Point reach(1 + below(8), 1 + below(8));
        std::vector<Point> points(below(40));
        std::ranges::generate(points, [&] { return around({middle, 8}, reach); });
        return points;
    }

    std::mt19937 engine_;
    bool whole_;
};

std::vector<bool> trying_every_pair(const SightConditions& conditions, std::span<const Point> eyes,
                                    std::span<const Point> targets) {
    std::vector<bool> seen;
    for (const Point target : targets) {
        seen.push_back(std::ranges::any_of(eyes, [&](Point eye) {
            return sight_between(conditions, eye, footprint_of(target)).sight != Sight::blocked;
        }));
    }
    return seen;
}

spotting::Stand stand_at(std::span<const Point> points, const Obstacles& obstacles) {
    std::vector<spotting::Member> members;
    std::ranges::transform(points, std::back_inserter(members),
                           [](Point at) { return spotting::Member{at}; });
    spotting::GroupTree tree(std::move(members), obstacles);
    return tree.stand_of(tree.whole());
}

bool are_cut_off(const SightConditions& conditions, std::span<const Point> eyes,
                 std::span<const Point> targets) {
    return spotting::Blockers(conditions)
        .cut_off(stand_at(eyes, conditions.obstacles), stand_at(targets, conditions.obstacles));
}

TEST_CASE("Spotting gives the answer of trying every pair", "[spotting]") {
    std::ptrdiff_t seen = 0;
    std::ptrdiff_t unseen = 0;
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Front front(seed);
        const Obstacles obstacles(front.map);
        const SightConditions conditions{obstacles, front.smoke, front.rules, front.smoke_height};
        const std::vector<bool> found = spotted(conditions, front.eyes, front.targets);
        REQUIRE(found == trying_every_pair(conditions, front.eyes, front.targets));
        seen += std::ranges::count(found, true);
        unseen += std::ranges::count(found, false);
    }
    CHECK(seen > 1000);
    CHECK(unseen > 1000);
}

TEST_CASE("Groups that are cut off have no line of sight between them", "[spotting]") {
    int cut_off = 0;
    for (int seed = 0; seed < 600; ++seed) {
        const Front front(seed);
        const Obstacles obstacles(front.map);
        const SightConditions conditions{obstacles, front.smoke, front.rules, front.smoke_height};
        // Small groups, so that no other eye can make up for one that is wrongly passed over.
        for (std::size_t first = 0; first + 3 <= std::min(front.eyes.size(), front.targets.size()); ++first) {
            const auto eyes = std::span(front.eyes).subspan(first, 1 + first % 3);
            const auto targets = std::span(front.targets).subspan(first, 1 + first / 3 % 3);
            if (are_cut_off(conditions, eyes, targets)) {
                CAPTURE(seed, first);
                REQUIRE(trying_every_pair(conditions, eyes, targets) == std::vector<bool>(targets.size()));
                ++cut_off;
            }
        }
    }
    CHECK(cut_off > 1000);
}

TEST_CASE("Whatever runs unbroken between two sides cuts them off at once", "[spotting]") {
    std::vector<Point> west{{2, 2}, {8, 2}, {8, 14}, {2, 14}};
    const std::vector<Point> east{{16, 2}, {22, 2}, {22, 14}, {16, 14}};
    Map map{.size = {24, 16}};
    std::vector<Area> smoke;
    const Polygon belt{{11, 0}, {13, 0}, {13, 16}, {11, 16}};
    const auto lay_smoke = [&](const Shape& shape, int from, int to) {
        for (int y = from; y <= to; y += 2) {
            smoke.push_back({shape, {12, y}, {}});
        }
    };
    bool expected = true;
    SECTION("a wall of many legs") {
        Feature wall{Terrain::wall, {}};
        for (int leg = 0; leg <= 160; ++leg) {
            wall.points.emplace_back(11 + leg % 3, leg / 10.0);
        }
        map.features.push_back(wall);
    }
    SECTION("walls that overlap on one line") {
        map.features.push_back({Terrain::wall, {{12, 0}, {12, 9}}});
        map.features.push_back({Terrain::wall, {{12, 7}, {12, 16}}});
    }
    SECTION("squares of smoke edge to edge") {
        lay_smoke(Shape::rect(inches(2), inches(2)), 0, 16);
    }
    SECTION("round clouds, with someone in the notch between two") {
        lay_smoke(Shape::round(inches(2.2)), 0, 16);
        west.insert(west.end(), {{11.3, 5}, {11.3, 11}});
    }
    SECTION("a wall, then smoke, then a wood") {
        map.features.push_back({Terrain::wall, {{12, 0}, {12, 5}}});
        lay_smoke(Shape::round(inches(3)), 6, 10);
        map.features.push_back({Terrain::woods, {{11, 11}, {13, 11}, {13, 16}, {11, 16}}});
    }
    SECTION("a ridge") {
        map.features.push_back({Terrain::hill, belt});
    }
    SECTION("but not a ridge that one of them stands as high as") {
        map.features.push_back({Terrain::hill, belt});
        map.features.push_back({Terrain::hill, {{1, 1}, {3, 1}, {3, 3}, {1, 3}}});
        expected = false;
    }
    SECTION("nor a wall with a chink") {
        map.features.push_back({Terrain::wall, {{12, 0}, {12, 8}}});
        map.features.push_back({Terrain::wall, {{12, 8.0000005}, {12, 16}}});
        expected = false;
    }
    SECTION("nor a wall that goes round behind them") {
        map.features.push_back({Terrain::wall, {{12, 7}, {12, 0}, {0, 0}, {0, 16}, {12, 16}, {12, 9}}});
        expected = false;
    }
    SECTION("nor a wood that they are all in") {
        map.features.push_back({Terrain::woods, {{0, 0}, {12, 0}, {12, 16}, {0, 16}}});
        expected = false;
    }
    const Obstacles obstacles(map);
    CHECK(are_cut_off({obstacles, smoke}, west, east) == expected);
    CHECK(are_cut_off({obstacles, smoke}, east, west) == expected);
}

} // namespace
} // namespace sandtable
