#pragma once

#include "app/scene/art/image.hpp"
#include "app/ui/render/tile.hpp"
#include "engine/data/files.hpp"

#include <map>
#include <mutex>

namespace sandtable {

/// Painted tiles on the disk, so that the next launch need not paint them. Any thread may use it. A tile that
/// cannot be read or written is only painted again.
class TileShelf {
public:
    static constexpr std::size_t most_tiles = 400;

    /// Until then it has nothing and takes nothing.
    void open(const Path& folder);
    /// It takes the tiles of no other map. So give it only those that everyone may see.
    void allow(const Battlefield& map);

    std::optional<Image> find(const Tile& tile);
    void offer(const Tile& tile, const Image& picture);

private:
    struct Allowed {
        Battlefield map;
        /// The same in every run.
        std::string name;
        /// The first views of a map are those that the next launch will want.
        int tiles_wanted = 160;
    };

    /// Empty if its map is not allowed.
    Path path_of(const Tile& tile) const;
    void make_room();

    std::mutex mutex_;
    Path folder_;
    std::map<const Map*, Allowed> allowed_;
    /// Counted at the first write.
    std::optional<std::size_t> tiles_held_;
};

} // namespace sandtable
