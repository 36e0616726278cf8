#pragma once

#include "app/scene/camera.hpp"
#include "app/ui/render/tile_cache.hpp"

namespace sandtable {

/// Draws a map in one viewport. While tiles for a new zoom are being painted it stretches the last ones that
/// were complete, so that zooming never waits.
class TerrainLayer {
public:
    void draw(ImDrawList& list, TileCache& cache, const Battlefield& map, const Camera& camera);

    // The two halves of `draw`, for one who draws a viewport in parts.
    void request(TileCache& cache, const Battlefield& map, const Camera& camera);
    void draw_part(ImDrawList& list, TileCache& cache, const Battlefield& map, const Camera& camera) const;

private:
    struct Picture {
        Battlefield map;
        double scale = 1;
    };

    std::optional<Picture> last_complete_;
};

/// Whether all that the camera sees is painted at its own zoom.
bool is_sharp(TileCache& cache, const Battlefield& map, const Camera& camera);

} // namespace sandtable
