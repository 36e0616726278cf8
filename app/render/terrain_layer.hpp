#pragma once

#include "app/render/camera.hpp"
#include "app/render/tile_cache.hpp"

namespace sandtable {

/// Draws a map in one viewport. While tiles for a new zoom are being painted it stretches the last ones that
/// were complete, so that zooming never waits.
class TerrainLayer {
public:
    void draw(ImDrawList& list, TileCache& cache, const Battlefield& map, const Camera& camera);

private:
    struct Picture {
        Battlefield map;
        double scale = 1;
    };

    std::optional<Picture> last_complete_;
};

} // namespace sandtable
