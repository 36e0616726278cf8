#pragma once

#include "engine/geometry/polygon.hpp"
#include "engine/picture/picture_file.hpp"
#include "engine/picture/raster.hpp"

#include <string>
#include <vector>

namespace sandtable {

/// What covers the table where there is no feature.
enum class Ground { grass, sand, mud, snow, sea };

constexpr auto names_of(Ground /*tag*/) {
    return names("grass", "sand", "mud", "snow", "sea");
}

// clang-format off
enum class Terrain {
    wall, low_wall, hedge, fence, wire, trench, communication_trench, sap, road, track, stream, door, window,
    building, ruin, woods, orchard, palms, hill, wheat, ploughed, meadow, scrub, rocks, dunes, paving, mud, water,
    ravine, reverse_slope, cut_up,
    tree, crater,
};

constexpr auto names_of(Terrain /*tag*/) {
    return names(
        "wall", "low-wall", "hedge", "fence", "wire", "trench", "communication-trench", "sap", "road", "track",
        "stream", "door", "window",
        "building", "ruin", "woods", "orchard", "palms", "hill", "wheat", "ploughed", "meadow", "scrub", "rocks",
        "dunes", "paving", "mud", "water", "ravine", "reverse-slope", "cut-up",
        "tree", "crater");
}
// clang-format on

/// How a feature's points are read: legs of a line, corners of an area, or the centres of round spots.
enum class Extent { line, area, spots };

Extent extent_of(Terrain kind);

constexpr bool is_trench(Terrain kind) {
    return kind == Terrain::trench || kind == Terrain::communication_trench || kind == Terrain::sap;
}

/// Whose a trench is.
enum class Holder { red, blue };

constexpr auto names_of(Holder /*tag*/) {
    return names("red", "blue");
}

struct Feature {
    Terrain kind = Terrain::wall;
    std::vector<Point> points;
    /// Across a line or a spot; the kind's usual width if not given.
    std::optional<Length> width;
    /// A hill's height in contours above the table. A higher hill is drawn inside a lower one.
    std::optional<int> level;
    /// Doors are open unless this is set. A door or window is a short line along a wall, building or ruin.
    std::optional<bool> closed;
    /// As it is written on a map, and in reports.
    std::optional<std::string> name;
    std::optional<Holder> side;
    /// It counts for the rules but is not drawn, as the map's picture already shows it.
    std::optional<bool> unseen;
    /// A building of concrete.
    std::optional<bool> bunker;

    static void fields(auto field) {
        field("kind", &Feature::kind, {.required = true});
        field("points", &Feature::points, {.required = true, .longest = 10'000});
        field("width", &Feature::width, {.min = 0.01, .max = 1000});
        field("level", &Feature::level, {.min = 1, .max = 9});
        field("closed", &Feature::closed);
        field("name", &Feature::name, {.longest = 200});
        field("side", &Feature::side);
        field("unseen", &Feature::unseen);
        field("bunker", &Feature::bunker);
    }
    bool operator==(const Feature&) const = default;
};

Length width_of(const Feature& feature);
std::size_t fewest_points(Extent extent);

inline constexpr About table_size_limits{.min = 1, .max = 10'000};
inline constexpr std::size_t max_features = 50'000;

/// What a length of 1 is: an inch on the table, or a metre on the ground.
enum class MapUnit { inches, metres };

constexpr auto names_of(MapUnit /*tag*/) {
    return names("inches", "metres");
}

/// A picture that covers the table in place of painted ground.
struct Backdrop {
    static constexpr About corner_limits{.min = -1, .max = 2, .longest = 4};

    PictureFile file;
    /// Where the table's corners are in the upright picture, as fractions of its sides, clockwise from the
    /// table's top left.
    std::vector<Point> corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    /// Upright is as the file's EXIF data says. A JPEG's always is, and an older map's PNG or WebP lies as it
    /// is stored.
    bool turned = false;

    /// The picture's header, with the orientation that the corners go by.
    PictureHeader as_laid(PictureHeader header) const;
    /// Where in the picture a place on the table is. Both are in fractions of their sides.
    Point shows_at(Point on_table) const;

    static void fields(auto field) {
        field("corners", &Backdrop::corners, corner_limits);
        field("turned", &Backdrop::turned);
        field("file", &Backdrop::file, {.required = true});
    }
    bool operator==(const Backdrop&) const = default;
};

/// The lettered and numbered squares that places are reported by.
struct MapGrid {
    /// The top left corner of square A1, which may be off the map.
    Point origin{};
    Length square{500};

    static void fields(auto field) {
        field("origin", &MapGrid::origin, {.min = -1e6, .max = 1e6});
        field("square", &MapGrid::square, {.min = 10, .max = 10'000});
    }
    bool operator==(const MapGrid&) const = default;
};

struct Map {
    std::string name;
    Point size{72, 48};
    Ground ground = Ground::grass;
    /// Areas of one kind of layer are painted in this order, later ones on top.
    SharedList<Feature> features;
    MapUnit unit = MapUnit::inches;
    std::optional<Backdrop> picture;
    /// The usual one if not given.
    std::optional<MapGrid> grid;

    static void fields(auto field) {
        field("name", &Map::name, {.longest = 200});
        field("size", &Map::size,
              {.required = true, .min = table_size_limits.min, .max = table_size_limits.max});
        field("unit", &Map::unit);
        field("ground", &Map::ground);
        field("features", &Map::features, {.longest = max_features});
        field("picture", &Map::picture);
        field("grid", &Map::grid);
    }
    bool operator==(const Map&) const = default;
};

/// The table and a margin round it, a quarter of its longer side, where reserves can wait.
Box reach_of(const Map& map);

Result<> check_point(const Map& map, Point point);
Result<> check_feature(const Map& map, const Feature& feature);
Result<> check_map(const Map& map);

/// Reads the text of a map file.
Result<Map> parse_map(std::string_view text);
std::string map_text(const Map& map);

/// The same terrain on a table of another size. Lines and trees keep their widths.
Result<Map> stretched(Map map, Point size);

} // namespace sandtable
