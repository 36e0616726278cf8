#include "app/scene/art/terrain_painter.hpp"

#include "tests/support/catch.hpp"

#include <cmath>
#include <limits>
#include <set>
#include <thread>

namespace sandtable {
namespace {

auto any_kind() {
    return Catch::Generators::map([](int index) { return static_cast<Terrain>(index); },
                                  Catch::Generators::range(0, static_cast<int>(Terrain::crater) + 1));
}

Map country_with(std::vector<Feature> features) {
    return {.size = {3000, 2500}, .features = std::move(features), .unit = MapUnit::metres};
}

/// A feature of any kind that lies over [200, 200], and no more than 100 m from it each way.
Feature landmark(Terrain kind) {
    switch (extent_of(kind)) {
    case Extent::spots: return {kind, {{200, 200}}, Length(30)};
    case Extent::line: return {kind, {{100, 180}, {200, 200}, {280, 300}}};
    default: return {kind, {{100, 100}, {300, 130}, {300, 300}, {120, 290}}};
    }
}

Map battlefield() {
    return country_with(
        {{.kind = Terrain::trench, .points = {{0, 150}, {230, 190}, {600, 150}}, .side = Holder::blue},
         {.kind = Terrain::trench, .points = {{0, 420}, {600, 400}}, .side = Holder::red},
         {Terrain::communication_trench, {{230, 190}, {200, 0}}},
         {Terrain::road, {{0, 0}, {400, 400}}},
         landmark(Terrain::cut_up),
         landmark(Terrain::woods),
         landmark(Terrain::hill)});
}

/// Whether the region comes out the same when it is painted in tiles of an awkward size.
bool joins_up(const Map& map, double scale, int left, int top) {
    constexpr int side = 47;
    constexpr int across = 3 * side;
    const Image whole = paint_terrain(map, {scale, left, top, across, across});
    Image joined = whole;
    for (int y = 0; y < across; y += side) {
        for (int x = 0; x < across; x += side) {
            const Image tile = paint_terrain(map, {scale, left + x, top + y, side, side});
            for (int index = 0; index < side * side; ++index) {
                joined.pixels[(y + index / side) * across + x + index % side] = tile.pixels[index];
            }
        }
    }
    return joined == whole;
}

/// The mean of red less green.
double brownness(const Image& image) {
    double sum = 0;
    for (const std::uint32_t pixel : image.pixels) {
        sum += static_cast<double>((pixel >> 16U) & 255U) - static_cast<double>((pixel >> 8U) & 255U);
    }
    return sum / static_cast<double>(image.pixels.size());
}

TEST_CASE("Tiles of a map in metres join without a seam") {
    const Terrain kind = GENERATE(any_kind());
    CAPTURE(name_of(kind));
    const Map map = country_with({landmark(kind)});
    CHECK(joins_up(map, 0.14, -40, -40));
    CHECK(joins_up(map, 0.55, 30, 30));
    CHECK(joins_up(map, 4, 370, 660));
}

TEST_CASE("Tiles join across the shelled belt") {
    const double scale = GENERATE(0.03, 0.15, 0.4, 3.0);
    const int corner = static_cast<int>(200 * scale) - 70;
    CHECK(joins_up(battlefield(), scale, corner, corner));
}

TEST_CASE("Each kind has its own look from the air, and shows only near where it lies") {
    const PixelRegion over{1, 150, 150, 64, 64};
    const PixelRegion beside{1, 800, 150, 32, 32};
    std::set looks{paint_terrain(country_with({}), over).pixels};
    for (int index = 0; index <= static_cast<int>(Terrain::crater); ++index) {
        const auto kind = static_cast<Terrain>(index);
        CAPTURE(name_of(kind));
        const Map map = country_with({landmark(kind)});
        CHECK(looks.insert(paint_terrain(map, over).pixels).second);
        CHECK(paint_terrain(map, beside) == paint_terrain(country_with({}), beside));
    }
}

TEST_CASE("No man's land is brown, and the back areas are left green") {
    const PixelRegion between{0.3, 100, 70, 60, 40};
    const PixelRegion behind{0.3, 100, 600, 60, 40};
    const Map peace = country_with({});
    CHECK(brownness(paint_terrain(battlefield(), between)) > brownness(paint_terrain(peace, between)) + 8);
    CHECK(paint_terrain(battlefield(), behind) == paint_terrain(peace, behind));
}

TEST_CASE("Threads painting a battlefield at once make the same picture") {
    const Map map = battlefield();
    const PixelRegion region{0.3, 0, 0, 128, 128};
    Image other;
    std::thread painter([&] { other = paint_terrain(map, region); });
    const Image own = paint_terrain(map, region);
    painter.join();
    CHECK(own == other);
}

TEST_CASE("Degenerate and huge features are painted from the air") {
    const Terrain kind = GENERATE(any_kind());
    CAPTURE(name_of(kind));
    const Map map = country_with({
        {kind, {}},
        {kind, {{1, 1}}},
        {kind, {{2, 2}, {2, 2}, {2, 2}}},
        {kind, {{0, 0}, {30, 30}, {0, 0}}, Length(0.01)},
        {kind, {{0, 0}, {10'000, 1}, {10'000, 10'000}}, Length(1000)},
    });
    constexpr int far = std::numeric_limits<int>::max();
    for (const double scale : {std::nan(""), 0.003, 0.3, 1e9}) {
        CHECK(paint_terrain(map, {scale, -4, -4, 32, 32}).pixels.size() == 1024);
        CHECK(paint_terrain(map, {scale, far, -far, 3, 5}).pixels.size() == 15);
    }
}

} // namespace
} // namespace sandtable
