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

bool is_a_road(const Feature& feature) {
    return feature.kind == Terrain::road || feature.kind == Terrain::track;
}

double gap_to(const Feature& feature, Point at) {
    double least = 1e9;
    for_each_segment(feature.points, extent_of(feature.kind) == Extent::area, [&](const Segment& leg) {
        least = std::min(least, distance(at, nearest_on(leg, at)).units());
    });
    return least;
}

double gap_to_a_road(const Map& map, Point at, const Feature* other_than = nullptr) {
    double least = 1e9;
    for (const Feature& road : map.features) {
        if (is_a_road(road) && &road != other_than) {
            least = std::min(least, gap_to(road, at));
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
            if (is_a_road(feature)) {
                for (const Point end : {feature.points.front(), feature.points.back()}) {
                    CHECK((!Box{{0, 0}, map.size}.contains(end) || gap_to_a_road(map, end, &feature) < 0.25));
                }
            } else if (feature.kind == Terrain::building) {
                // A barn is behind its farm.
                CHECK(gap_to_a_road(map, bounds_of(feature.points).centre()) < 18);
            }
        }
    }
}

TEST_CASE("Nothing is built or planted on a landscape's roads", "[generator]") {
    using enum Terrain;
    for (const Map& map : landscapes(GENERATE(Point(24, 24), Point(72, 48)))) {
        CAPTURE(map.name, map.size.x);
        for (const Feature& feature : map.features) {
            if (std::ranges::count(std::array{building, ruin, wall, hedge, low_wall, fence, wheat, water},
                                   feature.kind) > 0) {
                CAPTURE(name_of(feature.kind), feature.points[0].x, feature.points[0].y);
                CHECK(std::ranges::all_of(feature.points,
                                          [&](Point at) { return gap_to_a_road(map, at) > 1; }));
            }
        }
    }
}

TEST_CASE("Every house in a village has a door on the road, unless it is a farm's barn", "[generator]") {
    const Map map =
        generated_map({.country = Country::village, .seed = Seed(GENERATE(range(0, 12)))}).value();
    const auto has_door_on_road = [&](const Feature& house) {
        return house.kind == Terrain::building && std::ranges::any_of(map.features, [&](const Feature& door) {
                   return door.kind == Terrain::door && gap_to(house, door.points[0]) < 0.1 &&
                          gap_to_a_road(map, door.points[0]) < 3.6;
               });
    };
    CHECK(std::ranges::count_if(map.features, has_door_on_road) >= 5);
    const Feature* farm = nullptr;
    for (const Feature& house : map.features) {
        if (has_door_on_road(house)) {
            farm = &house;
        } else if (house.kind == Terrain::building) {
            REQUIRE(farm);
            CHECK(gap_to(*std::exchange(farm, nullptr), bounds_of(house.points).centre()) < 9);
        }
    }
}

TEST_CASE("Bocage has bent roads, and hedged fields that are not mirrored", "[generator]") {
    const Map map = generated_map({.country = Country::bocage, .seed = Seed(GENERATE(range(0, 12)))}).value();
    const std::vector<Point>& road = std::ranges::find_if(map.features, is_a_road)->points;
    const Feature straight{Terrain::road, {road.front(), road.back()}};
    CHECK(std::ranges::any_of(road, [&](Point at) { return gap_to(straight, at) > 0.5; }));

    std::vector<Point> fields;
    for (const Feature& field : map.features) {
        if (field.kind == Terrain::orchard || field.kind == Terrain::meadow) {
            fields.push_back(bounds_of(field.points).centre());
            for (const Point corner : field.points) {
                // A gateway may be at a corner.
                CHECK((!Box{{0, 0}, map.size}.grown(-1).contains(corner) ||
                       std::ranges::any_of(map.features, [&](const Feature& hedge) {
                           return hedge.kind == Terrain::hedge && gap_to(hedge, corner) < 2;
                       })));
            }
        }
    }
    const auto is_mirrored = [&](Point at) {
        return std::ranges::any_of(fields,
                                   [&](Point other) { return distance(other, map.size - at) < inches(2); });
    };
    CHECK(std::ranges::count_if(fields, is_mirrored) < std::ssize(fields) / 2);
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
        const std::vector<Point>& road = std::ranges::find_if(map.features, is_a_road)->points;
        const Point start = Segment{road[road.size() / 2 - 1], road[road.size() / 2]}.at(0.5);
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
