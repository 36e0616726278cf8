#include "app/ui/render/tile_cache.hpp"

#include "app/scene/art/terrain_painter.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

/// 40 MB, or four screens at 1080p. Tiles in use are kept beyond it.
constexpr std::size_t tiles_kept = 160;
constexpr unsigned most_painters = 4;

Image paint_tile(const Tile& tile) {
    return paint_terrain(
        *tile.map, {tile.scale, tile.column * tile_pixels, tile.row * tile_pixels, tile_pixels, tile_pixels});
}

} // namespace

TileCache::TileCache(SDL_Renderer* renderer, std::function<void()> on_painted)
    : renderer_(renderer), on_painted_(std::move(on_painted)) {
    painters_.resize(std::clamp(std::thread::hardware_concurrency(), 1U, most_painters));
    std::ranges::generate(painters_, [this] { return std::thread([this] { paint_requests(); }); });
}

TileCache::~TileCache() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    std::ranges::for_each(painters_, &std::thread::join);
}

void TileCache::begin_frame() {
    drop_oldest();
    ++frame_;
    const std::lock_guard lock(mutex_);
    waiting_.clear();
    std::erase_if(begun_, [&](const auto& entry) {
        const auto& [tile, picture] = entry;
        if (picture) {
            kept_[tile] = {Texture(renderer_, *picture, Texture::Blend::opaque), frame_};
            ++tiles_painted_;
        }
        return picture.has_value();
    });
}

const Texture* TileCache::find(const Tile& tile) {
    const auto found = kept_.find(tile);
    if (found == kept_.end()) {
        return nullptr;
    }
    found->second.last_used = frame_;
    return &found->second.texture;
}

bool TileCache::request(const Tile& tile) {
    if (const std::optional<Image> picture = shelf_.find(tile)) {
        kept_[tile] = {Texture(renderer_, *picture, Texture::Blend::opaque), frame_};
        return true;
    }
    const std::lock_guard lock(mutex_);
    waiting_.push_back(tile);
    changed_.notify_all();
    return false;
}

bool TileCache::finish() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] {
        return waiting_.empty() &&
               std::ranges::all_of(begun_, [](const auto& entry) { return entry.second.has_value(); });
    });
    return !begun_.empty();
}

void TileCache::forget_all() {
    kept_.clear();
    ++losses_;
}

void TileCache::paint_requests() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return stopping_ || !waiting_.empty(); });
        if (stopping_) {
            return;
        }
        const Tile tile = std::move(waiting_.front());
        waiting_.pop_front();
        if (begun_.try_emplace(tile).second) {
            lock.unlock();
            Image picture = paint_tile(tile);
            shelf_.offer(tile, picture);
            lock.lock();
            begun_[tile] = std::move(picture);
        }
        // A frame for every tile would take the processor from the painting.
        if (waiting_.empty() || begun_.size() % 8 == 0) {
            on_painted_();
        }
        changed_.notify_all();
    }
}

void TileCache::drop_oldest() {
    while (kept_.size() > tiles_kept) {
        const auto oldest =
            std::ranges::min_element(kept_, {}, [](const auto& entry) { return entry.second.last_used; });
        if (oldest->second.last_used == frame_) {
            return;
        }
        kept_.erase(oldest);
    }
}

} // namespace sandtable
