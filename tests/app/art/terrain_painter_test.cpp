#include "app/scene/art/terrain_painter.hpp"

#include "tests/support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <thread>

namespace sandtable {
namespace {

std::vector<Terrain> every_kind() {
    std::vector<Terrain> kinds;
    for (int index = 0; index <= static_cast<int>(Terrain::crater); ++index) {
        kinds.push_back(static_cast<Terrain>(index));
    }
    return kinds;
}

/// A feature of any kind that lies over `centre`, and no more than 3" from it each way.
Feature sample_of(Terrain kind, Point centre) {
    switch (extent_of(kind)) {
    case Extent::spots: return {kind, {centre}};
    case Extent::line:
        return {kind, {centre + Point(-3, -1), centre + Point(1.5, 0.5), centre + Point(2, 3)}};
    default: return {kind, {centre - 3.0, centre + Point(3, -2), centre + 3.0, centre + Point(-2.5, 3)}};
    }
}

Map table_with(std::vector<Feature> features, Ground ground = Ground::grass) {
    return {.ground = ground, .features = std::move(features)};
}

Image cropped(const Image& image, int left, int top, int width, int height) {
    Image part{width, height};
    for (int y = top; y < top + height; ++y) {
        for (int x = left; x < left + width; ++x) {
            part.pixels.push_back(image.pixels[y * image.width + x]);
        }
    }
    return part;
}

/// Paints the region whole, and again in tiles of an awkward size, and counts the tiles that differ.
int mismatched_tiles(const Map& map, const PixelRegion& region) {
    constexpr int side = 37;
    const Image whole = paint_terrain(map, region);
    int count = 0;
    for (int top = 0; top + side <= region.height; top += side) {
        for (int left = 0; left + side <= region.width; left += side) {
            const Image tile = paint_terrain(
                map, {region.pixels_per_unit, region.left + left, region.top + top, side, side});
            count += tile == cropped(whole, left, top, side, side) ? 0 : 1;
        }
    }
    return count;
}

bool is_opaque(const Image& image, std::size_t pixels) {
    return image.pixels.size() == pixels &&
           std::ranges::all_of(image.pixels, [](std::uint32_t pixel) { return pixel >> 24U == 255; });
}

double mean_green(const Image& image) {
    double sum = 0;
    for (const std::uint32_t pixel : image.pixels) {
        sum += (pixel >> 8U) & 255U;
    }
    return sum / static_cast<double>(image.pixels.size());
}

TEST_CASE("Tiles of every kind of terrain join without a seam") {
    const Terrain kind = GENERATE(from_range(every_kind()));
    CAPTURE(name_of(kind));
    const Map map = table_with({sample_of(kind, {2, 2})});
    CHECK(mismatched_tiles(map, {15.5, -43, -41, 185, 185}) == 0);
    CHECK(mismatched_tiles(map, {90, 200, 150, 111, 111}) == 0);
}

TEST_CASE("Tiles join where features cross, on every ground") {
    Map map = table_with({}, GENERATE(Ground::grass, Ground::sand, Ground::mud));
    map.features = {{Terrain::stream, {{8, 0}, {9, 8}, {7, 16}}},  {Terrain::road, {{0, 5}, {16, 6}}},
                    {Terrain::track, {{3, 5}, {3, 11}, {16, 12}}}, sample_of(Terrain::woods, {13, 9}),
                    sample_of(Terrain::building, {3, 15}),         {Terrain::door, {{6, 15}, {6, 16}}}};
    CHECK(mismatched_tiles(map, {10, 0, 0, 185, 185}) == 0);
    CHECK(mismatched_tiles(map, {2.5, -20, -20, 74, 74}) == 0);
}

TEST_CASE("Threads painting at once make the same picture") {
    const Map map = table_with({sample_of(Terrain::woods, {3, 3}), sample_of(Terrain::ruin, {6, 6})});
    const PixelRegion region{12, 0, 0, 128, 128};
    Image other;
    std::thread painter([&] { other = paint_terrain(map, region); });
    const Image own = paint_terrain(map, region);
    painter.join();
    CHECK(own == other);
}

TEST_CASE("Each kind of terrain has its own look, and shows only where it lies") {
    const PixelRegion over{16, 144, 144, 32, 32};
    const PixelRegion beside{16, 260, 144, 32, 32};
    std::set looks{paint_terrain({}, over).pixels};
    for (const Terrain kind : every_kind()) {
        CAPTURE(name_of(kind));
        const Map map = table_with({sample_of(kind, {10, 10})});
        CHECK(looks.insert(paint_terrain(map, over).pixels).second);
        CHECK(paint_terrain(map, beside) == paint_terrain({}, beside));
    }
}

TEST_CASE("The three grounds differ") {
    std::set<std::vector<std::uint32_t>> looks;
    for (const Ground ground : {Ground::grass, Ground::sand, Ground::mud}) {
        looks.insert(paint_terrain(table_with({}, ground), {12, 0, 0, 8, 8}).pixels);
    }
    CHECK(looks.size() == 3);
}

TEST_CASE("A closed door looks different from an open one") {
    Map map = table_with({{Terrain::door, {{1, 1}, {2, 1}}}});
    const Image open = paint_terrain(map, {12, 0, 0, 36, 24});
    map.features.edit(0).closed = true;
    CHECK(open != paint_terrain(map, {12, 0, 0, 36, 24}));
}

TEST_CASE("A wall lies on its line and casts its shadow away from the top left") {
    const Map map = table_with({{Terrain::wall, {{0, 5}, {10, 5}}}});
    const auto change_in_row = [&](int row) {
        const PixelRegion strip{20, 60, row, 80, 1};
        return mean_green(paint_terrain(map, strip)) - mean_green(paint_terrain({}, strip));
    };
    CHECK(change_in_row(94) == 0);
    CHECK(change_in_row(100) > 30);
    CHECK(change_in_row(107) < -30);
}

TEST_CASE("Every zoom shows the same trees") {
    const Map map = table_with({sample_of(Terrain::palms, {3, 3})}, Ground::sand);
    const Image far = paint_terrain(map, {16, 0, 0, 96, 96});
    const Image near = paint_terrain(map, {48, 0, 0, 288, 288});
    for (int y = 0; y < 96; y += 16) {
        for (int x = 0; x < 96; x += 16) {
            CHECK(std::abs(mean_green(cropped(far, x, y, 16, 16)) -
                           mean_green(cropped(near, 3 * x, 3 * y, 48, 48))) < 6);
        }
    }
}

TEST_CASE("Degenerate and huge features are painted") {
    const Terrain kind = GENERATE(from_range(every_kind()));
    CAPTURE(name_of(kind));
    const Map map = table_with({
        {kind, {}},
        {kind, {{1, 1}}},
        {kind, {{2, 2}, {2, 2}, {2, 2}}},
        {kind, {{0, 0}, {3, 3}, {0, 0}}, inches(0.01)},
        {kind, {{0, 0}, {4, 4}, {4, 0}, {0, 4}}},
        {kind, {{0, 0}, {10'000, 1}, {10'000, 10'000}}, inches(1000)},
    });
    for (const double scale : {1e-9, 0.003, 8.0, 1e9}) {
        CHECK(is_opaque(paint_terrain(map, {scale, -4, -4, 32, 32}), 1024));
    }
}

TEST_CASE("Any region can be painted") {
    const Map map = table_with({sample_of(Terrain::woods, {0, 0})});
    constexpr int far = std::numeric_limits<int>::max();
    CHECK(paint_terrain(map, {12, 0, 0, 0, 10}).pixels.empty());
    CHECK(paint_terrain(map, {12, 0, 0, 10, -1}).pixels.empty());
    for (const double scale : {0.0, -1.0, 12.0, std::nan("")}) {
        CHECK(is_opaque(paint_terrain(map, {scale, far, -far, 3, 5}), 15));
    }
}

} // namespace
} // namespace sandtable
