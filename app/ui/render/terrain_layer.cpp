#include "app/ui/render/terrain_layer.hpp"

#include "app/scene/colour.hpp"

#include <glm/common.hpp>

namespace sandtable {
namespace {

/// The tiles, at `scale`, that the camera sees.
std::vector<Tile> tiles_seen(const Battlefield& map, double scale, const Camera& camera) {
    // Rounding must not bring in a tile that only touches the viewport.
    const Box seen = camera.seen().grown(-0.01 / camera.scale);
    const Point first = glm::floor(glm::max(seen.min, Point(0)) * scale / double{tile_pixels});
    const Point end = glm::ceil(glm::min(seen.max, map->size) * scale / double{tile_pixels});
    std::vector<Tile> tiles;
    for (auto row = static_cast<int>(first.y); row < end.y; ++row) {
        for (auto column = static_cast<int>(first.x); column < end.x; ++column) {
            tiles.push_back({map, scale, column, row});
        }
    }
    return tiles;
}

void draw_painted(ImDrawList& list, TileCache& cache, const std::vector<Tile>& tiles, const Camera& camera) {
    for (const Tile& tile : tiles) {
        if (const Texture* texture = cache.find(tile)) {
            const double side = tile_pixels * (camera.scale / tile.scale);
            const Point corner = camera.origin() + Point(tile.column, tile.row) * side;
            list.AddImage(texture->id(), to_imgui(corner), to_imgui(corner + side));
        }
    }
}

/// True if none was missing.
bool request_missing(TileCache& cache, const std::vector<Tile>& tiles) {
    bool complete = true;
    for (const Tile& tile : tiles) {
        complete = (cache.find(tile) || cache.request(tile)) && complete;
    }
    return complete;
}

/// One tile of the whole table stands in for ground that a pan or a zoom has just uncovered.
std::vector<Tile> overview_of(const Battlefield& map) {
    return {{map, tile_pixels / std::max(map->size.x, map->size.y)}};
}

Colour plain_colour(Ground ground) {
    return row_for(
        std::array{Colour{0x6F7F4A}, Colour{0xC9B283}, Colour{0x6B5B45}, Colour{0xDDE3EA}, Colour{0x2F6279}},
        ground);
}

} // namespace

void TerrainLayer::draw(ImDrawList& list, TileCache& cache, const Battlefield& map, const Camera& camera) {
    request(cache, map, camera);
    draw_part(list, cache, map, camera);
}

void TerrainLayer::request(TileCache& cache, const Battlefield& map, const Camera& camera) {
    if (const std::vector<Tile> overview = overview_of(map); camera.scale > 2 * overview.front().scale) {
        request_missing(cache, overview);
    }
    if (request_missing(cache, tiles_seen(map, camera.scale, camera))) {
        last_complete_ = {map, camera.scale};
    }
}

void TerrainLayer::draw_part(ImDrawList& list, TileCache& cache, const Battlefield& map,
                             const Camera& camera) const {
    const ImVec2 top_left = to_imgui(camera.origin());
    const ImVec2 bottom_right = to_imgui(glm::round(camera.to_screen(map->size)));
    list.PushClipRect(top_left, bottom_right, true);
    if (!is_sharp(cache, map, camera)) {
        list.AddRectFilled(top_left, bottom_right, plain_colour(map->ground).packed());
        draw_painted(list, cache, overview_of(map), camera);
        if (last_complete_ && last_complete_->map->name == map->name &&
            last_complete_->scale < 4 * camera.scale) {
            draw_painted(list, cache, tiles_seen(last_complete_->map, last_complete_->scale, camera), camera);
        }
    }
    draw_painted(list, cache, tiles_seen(map, camera.scale, camera), camera);
    list.PopClipRect();
}

bool is_sharp(TileCache& cache, const Battlefield& map, const Camera& camera) {
    return std::ranges::all_of(tiles_seen(map, camera.scale, camera),
                               [&](const Tile& tile) { return cache.find(tile) != nullptr; });
}

} // namespace sandtable
