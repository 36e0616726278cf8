#include "engine/terrain/map.hpp"

#include "engine/data/format.hpp"

#include "engine/geometry/homography.hpp"
#include <algorithm>

namespace sandtable {
namespace {

constexpr Format map_format{"map", 1};

Length usual_width(Terrain kind) {
    switch (kind) {
    case Terrain::fence: return inches(0.12);
    case Terrain::hedge: return inches(0.8);
    case Terrain::wire:
    case Terrain::trench: return inches(1.2);
    case Terrain::communication_trench:
    case Terrain::sap: return inches(0.8);
    case Terrain::track:
    case Terrain::stream:
    case Terrain::crater: return inches(2);
    case Terrain::tree: return inches(2.6);
    case Terrain::road: return inches(3);
    default: return inches(0.3);
    }
}

Quad quad_of(std::span<const Point> corners) {
    return {corners[0], corners[1], corners[2], corners[3]};
}

} // namespace

std::size_t fewest_points(Extent extent) {
    if (extent == Extent::spots) {
        return 1;
    }
    return extent == Extent::line ? 2 : 3;
}

PictureHeader Backdrop::as_laid(PictureHeader header) const {
    header.orientation = turned || file.bytes().starts_with("\xFF\xD8") ? header.orientation : 1;
    return header;
}

Point Backdrop::shows_at(Point on_table) const {
    return corners.size() == 4 ? in_perspective(quad_of(corners), on_table) : on_table;
}

Extent extent_of(Terrain kind) {
    if (kind < Terrain::building) {
        return Extent::line;
    }
    return kind < Terrain::tree ? Extent::area : Extent::spots;
}

Length width_of(const Feature& feature) {
    return feature.width.value_or(usual_width(feature.kind));
}

Box reach_of(const Map& map) {
    return Box{{0, 0}, map.size}.grown(std::max(map.size.x, map.size.y) / 4);
}

Result<> check_point(const Map& map, Point point) {
    if (!reach_of(map).contains(point)) {
        return refuse("the point [{:g}, {:g}] is far off the table, which is {:g} × {:g}", point.x, point.y,
                      map.size.x, map.size.y);
    }
    return {};
}

Result<> check_feature(const Map& map, const Feature& feature) {
    if (const auto fewest = fewest_points(extent_of(feature.kind)); feature.points.size() < fewest) {
        return refuse("'points' of {} must number at least {}", name_of(feature.kind), fewest);
    }
    for (const Point point : feature.points) {
        if (auto placed = check_point(map, point); !placed) {
            return placed;
        }
    }
    return {};
}

Result<> check_map(const Map& map) {
    if (map.picture) {
        const std::vector<Point>& corners = map.picture->corners;
        if (auto sound =
                corners.size() == 4 ? check_quad(quad_of(corners), 0.01) : refuse("there must be four");
            !sound) {
            return refuse("the picture's 'corners' cannot be used: {}", sound.error().reason);
        }
    }
    for (std::size_t index = 0; index < map.features.size(); ++index) {
        if (const auto sound = check_feature(map, map.features[index]); !sound) {
            return refuse("features[{}]: {}", index, sound.error().reason);
        }
    }
    return {};
}

Result<Map> parse_map(std::string_view text) {
    auto map = parse_document<Map>(text, map_format);
    if (!map) {
        return map;
    }
    return check_map(*map).map([&] { return std::move(*map); });
}

std::string map_text(const Map& map) {
    return stamped(encode(map), map_format);
}

Result<Map> stretched(Map map, Point size) {
    if (!Box{Point(table_size_limits.min), Point(table_size_limits.max)}.contains(size)) {
        return refuse("the table would be {:g} × {:g} {}, and each side must be from {:g} to {:g}", size.x,
                      size.y, name_of(map.unit), table_size_limits.min, table_size_limits.max);
    }
    const Point factor = size / std::exchange(map.size, size);
    if (map.grid) {
        map.grid = {map.grid->origin * factor, map.grid->square * factor.x};
    }
    map.features.edit_each([&](Feature& feature) {
        for (Point& point : feature.points) {
            point *= factor;
        }
    });
    return check_map(map).map([&] { return std::move(map); });
}

} // namespace sandtable
