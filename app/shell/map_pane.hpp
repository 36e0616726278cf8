#pragma once

#include "app/render/terrain_layer.hpp"
#include "app/shell/surface.hpp"
#include "app/tools/tool.hpp"

namespace sandtable {

/// The host's map: it pans and zooms, and hands every other gesture to the tool.
class MapPane {
public:
    /// In the current ImGui window, which must fill `viewport`.
    void take_input(Desk& desk, Tool& tool, const Box& viewport);
    /// Abandons any drag that the tool is in the middle of.
    void let_go(Desk& desk, Tool& tool);
    void draw(Surface& surface, const Battlefield& map, const Scene& scene);

    const Camera& camera() const { return camera_; }

private:
    void steer(Settings& settings, const Map& map, bool hovered);

    Camera camera_;
    TerrainLayer terrain_;
    bool tool_is_pressed_ = false;
};

} // namespace sandtable
