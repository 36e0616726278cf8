#pragma once

#include "app/ui/render/texture.hpp"
#include "app/ui/render/tile_shelf.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <thread>

namespace sandtable {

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
    /// True if it could be had at once, from the shelf.
    bool request(const Tile& tile);
    /// Blocks until every request is painted. False if there were none.
    bool finish();

    TileShelf& shelf() { return shelf_; }
    SDL_Renderer* renderer() const { return renderer_; }
    void forget_all();
    /// How often it has done so. Whoever keeps a picture made from tiles watches this.
    int losses() const { return losses_; }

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
    TileShelf shelf_;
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
