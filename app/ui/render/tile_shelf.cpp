#include "app/ui/render/tile_shelf.hpp"

#include "engine/data/checksum.hpp"

#include <algorithm>
#include <fstream>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

/// Naming a larger map takes longer than it saves.
constexpr std::size_t most_features_named = 3000;
constexpr std::size_t most_maps_allowed = 64;
constexpr std::size_t pixels_in_a_tile = std::size_t{tile_pixels} * tile_pixels;
constexpr std::streamsize bytes_in_a_tile = pixels_in_a_tile * sizeof(std::uint32_t);

/// Terrain is opaque, so a clear pixel is a hole that a power cut has left.
bool is_whole(const Image& picture) {
    return std::ranges::all_of(picture.pixels, [](std::uint32_t pixel) { return pixel >> 24U == 0xFF; });
}

} // namespace

void TileShelf::open(const Path& folder) {
    const std::scoped_lock lock(mutex_);
    folder_ = folder;
}

void TileShelf::allow(const Battlefield& map) {
    const std::scoped_lock lock(mutex_);
    if (folder_.empty() || map->picture || map->features.size() > most_features_named ||
        allowed_.contains(&*map)) {
        return;
    }
    if (allowed_.size() == most_maps_allowed) {
        allowed_.clear();
    }
    const std::string text = map_text(*map) + SANDTABLE_ART_DIGEST;
    allowed_[&*map] = {map, fmt::format("{:08x}{:x}", checksum_of(text), text.size())};
}

std::optional<Image> TileShelf::find(const Tile& tile) {
    const std::scoped_lock lock(mutex_);
    std::ifstream file(path_of(tile), std::ios::binary);
    if (!file) {
        return std::nullopt;
    }
    Image picture{tile_pixels, tile_pixels, std::vector<std::uint32_t>(pixels_in_a_tile)};
    file.read(reinterpret_cast<char*>(picture.pixels.data()), bytes_in_a_tile);
    return is_whole(picture) ? std::optional(std::move(picture)) : std::nullopt;
}

void TileShelf::offer(const Tile& tile, const Image& picture) {
    const std::scoped_lock lock(mutex_);
    if (const Path path = path_of(tile); !path.empty() && allowed_.at(&*tile.map).tiles_wanted > 0) {
        --allowed_.at(&*tile.map).tiles_wanted;
        make_room();
        std::ofstream(path, std::ios::binary)
            .write(reinterpret_cast<const char*>(picture.pixels.data()), bytes_in_a_tile);
    }
}

Path TileShelf::path_of(const Tile& tile) const {
    const auto found = allowed_.find(&*tile.map);
    return found == allowed_.end() ? Path()
                                   : folder_ / fmt::format("{} {} {} {}.tile", found->second.name, tile.scale,
                                                           tile.column, tile.row);
}

void TileShelf::make_room() {
    if (!tiles_held_ || *tiles_held_ >= most_tiles) {
        std::error_code error;
        fs::create_directories(folder_, error);
        std::vector<std::pair<fs::file_time_type, Path>> held;
        for (fs::directory_iterator each(folder_, error); !error && each != fs::directory_iterator();
             each.increment(error)) {
            if (std::error_code ignored; each->path().extension() == ".tile") {
                held.emplace_back(each->last_write_time(ignored), each->path());
            }
        }
        std::ranges::sort(held, std::greater());
        for (; held.size() > most_tiles * 3 / 4; held.pop_back()) {
            fs::remove(held.back().second, error);
        }
        tiles_held_ = held.size();
    }
    ++*tiles_held_;
}

} // namespace sandtable
