#include "engine/terrain/generator/appraisal.hpp"
#include "engine/terrain/landscape.hpp"
#include "engine/terrain/routes.hpp"
#include "tests/support/catch.hpp"
#include <algorithm>

namespace sandtable {
namespace {

/// Every country in inches, at each density, on two seeds.
std::vector<Map> landscapes(Point size) {
    std::vector<Map> maps;
    for (std::size_t country = 0; country < static_cast<std::size_t>(Country::front); ++country) {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            maps.push_back(generated_map({static_cast<Country>(country), size, static_cast<Density>(seed % 3),
                                          Seed(seed)})
                               .value());
        }
    }
    return maps;
}

double gap_to_a_road(const Map& map, Point at, const Feature* other_than = nullptr) {
    double least = 1e9;
    for (const Feature& road : map.features) {
        if ((road.kind == Terrain::road || road.kind == Terrain::track) && &road != other_than) {
            for_each_segment(road.points, false, [&](const Segment& leg) {
                least = std::min(least, distance(at, nearest_on(leg, at)).units());
            });
        }
    }
    return least;
}

TEST_CASE("An order for a landscape reads back from its name, and always gives one map", "[generator]") {
    const Landscape order{Country::village, Point(60, 40.5), Density::dense, Seed(Seed::largest)};
    CHECK(parse_landscape(map_name_for(order)).value() == order);
    CHECK(parse_landscape("Generated 7 SPARSE steppe").value() ==
          Landscape{Country::steppe, {}, Density::sparse, Seed(7)});
    CHECK(!parse_landscape("generated jungle"));
    CHECK(!generated_map({.size = Point(23, 48)}));
    CHECK(generated_map(order).value() == generated_map(order).value());
    CHECK(generated_map({.seed = Seed(1)})->features != generated_map({.seed = Seed(2)})->features);
}

TEST_CASE("A landscape's roads end on a road or off the table, and its houses stand by them", "[generator]") {
    for (const Map& map : landscapes(GENERATE(Point(24, 24), Point(48, 36), Point(72, 48), Point(30, 150)))) {
        CAPTURE(map.name, map.size.x);
        REQUIRE(check_map(map));
        for (const Feature& feature : map.features) {
            if (feature.kind == Terrain::road || feature.kind == Terrain::track) {
                for (const Point end : {feature.points.front(), feature.points.back()}) {
                    CHECK((!Box{{0, 0}, map.size}.contains(end) || gap_to_a_road(map, end, &feature) < 0.2));
                }
            } else if (feature.kind == Terrain::building) {
                // A barn is behind its farm.
                CHECK(gap_to_a_road(map, bounds_of(feature.points).centre()) < 18);
            }
        }
    }
}

TEST_CASE("A landscape's halves give about as much shelter", "[generator]") {
    for (const Map& map : landscapes(GENERATE(Point(48, 36), Point(72, 48)))) {
        CAPTURE(map.name);
        CHECK(generator::unevenness_of(map) < 0.05);
    }
}

TEST_CASE("A man can walk into every field and house of a landscape without climbing", "[generator]") {
    for (const Map& map : landscapes({48, 36})) {
        CAPTURE(map.name);
        const Obstacles obstacles(map);
        const Point start = std::ranges::find_if(map.features, [](const Feature& each) {
                                return each.kind == Terrain::road || each.kind == Terrain::track;
                            })->points[1];
        for (const Feature& area : map.features) {
            const Point at = bounds_of(area.points).centre();
            if (extent_of(area.kind) == Extent::area && !obstruction_at(obstacles, at)) {
                CAPTURE(at.x, at.y);
                const std::vector<Route> moves = moves_between(obstacles, start, at, {.move = inches(3)});
                CHECK(within(distance(moves.empty() ? start : moves.back().points.back(), at), Length()));
            }
        }
    }
}

TEST_CASE("A denser landscape has more on it, up to the largest size", "[generator]") {
    for (const Country country : {Country::village, Country::steppe, Country::front}) {
        const Point size(country == Country::front ? 10'000 : 360);
        const Map sparse = generated_map({country, size, Density::sparse}).value();
        const Map dense = generated_map({country, size, Density::dense}).value();
        CHECK(check_map(dense));
        CHECK(dense.features.size() < max_features);
        const auto cover = [](const Map& map) {
            return std::ranges::count(map.features, Terrain::woods, &Feature::kind);
        };
        CHECK(cover(dense) > cover(sparse));
    }
}

TEST_CASE("A generated front has each side's trenches in its own half", "[generator]") {
    const Map map = generated_map({Country::front, Point(1500, 1500), Density::dense}).value();
    CHECK(map.unit == MapUnit::metres);
    CHECK(std::ranges::count(map.features, Terrain::trench, &Feature::kind) == 12);
    for (const Feature& trench : map.features) {
        if (is_trench(trench.kind)) {
            CHECK((bounds_of(trench.points).centre().y > 750) == (trench.side == Holder::red));
        }
    }
}

} // namespace

} // namespace sandtable
