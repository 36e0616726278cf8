#pragma once

#include "app/ui/render/texture.hpp"
#include "engine/terrain/obstacles.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <thread>

namespace sandtable {

inline constexpr int tile_pixels = 256;

/// One square of a map's picture at one zoom.
struct Tile {
    /// Holding the map keeps its address, which is its identity here, from being used again.
    Battlefield map;
    double scale = 1;
    int column = 0;
    int row = 0;

    bool operator<(const Tile& other) const {
        return std::tuple(&*map, scale, column, row) <
               std::tuple(&*other.map, other.scale, other.column, other.row);
    }
};

/// Paints tiles on threads of its own, once each, and keeps those used lately.
class TileCache {
public:
    /// `on_painted` is called on a painting thread.
    TileCache(SDL_Renderer* renderer, std::function<void()> on_painted);
    TileCache(const TileCache&) = delete;
    TileCache& operator=(const TileCache&) = delete;
    ~TileCache();

    /// Takes in finished tiles, and forgets requests that were not begun: the frame will ask again for any
    /// that it still needs.
    void begin_frame();
    /// Null if it is not painted.
    const Texture* find(const Tile& tile);
    void request(const Tile& tile);
    /// Blocks until every request is painted. False if there were none.
    bool finish();

    SDL_Renderer* renderer() const { return renderer_; }
    /// Direct3D can lose what was drawn into textures. Whoever keeps such a picture watches this count.
    int losses() const { return losses_; }
    void note_loss() { ++losses_; }

    int tiles_painted() const { return tiles_painted_; }

private:
    struct Kept {
        Texture texture;
        std::uint64_t last_used = 0;
    };

    void paint_requests();
    void drop_oldest();

    SDL_Renderer* renderer_;
    std::function<void()> on_painted_;
    std::map<Tile, Kept> kept_;
    std::uint64_t frame_ = 0;
    int tiles_painted_ = 0;
    int losses_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Tile> waiting_;
    /// A tile with no picture yet is being painted.
    std::map<Tile, std::optional<Image>> begun_;
    bool stopping_ = false;
    std::vector<std::thread> painters_;
};

} // namespace sandtable
