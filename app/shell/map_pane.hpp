#pragma once

#include "app/shell/follower.hpp"
#include "app/ui/render/table_layer.hpp"
#include "app/ui/surface.hpp"
#include "app/ui/tools/comparison.hpp"
#include "app/ui/tools/tool.hpp"

namespace sandtable {

/// The host's map: it pans and zooms, and hands every other gesture to the tool.
class MapPane {
public:
    struct Room {
        Box viewport;
        /// What it would have with no strip below it. The zoom is measured by this, so that the ground keeps
        /// its size from tool to tool.
        Box full;
        /// The viewport is shared with a comparison.
        bool is_halved = false;
    };

    /// In the current ImGui window, which must fill the viewport.
    void take_input(ToolContext& context, Tool& tool, const Room& room);
    /// Abandons any drag that the tool is in the middle of.
    void let_go(ToolContext& context, Tool& tool);
    void draw(Surface& surface, const Battlefield& map, const LiveScene& scene);
    /// After `draw`, in a room that is halved.
    void draw_beside(Surface& surface, const Comparison& comparison);

    const Camera& camera() const { return camera_; }
    bool is_gliding() const { return follower_.is_gliding(); }

private:
    void steer(ToolContext& context, const Box& full, bool hovered);
    /// The same place in the left half, if it is in the right.
    Point pointer_pixel() const;

    Camera camera_;
    Follower follower_;
    TableLayer table_{TableLayer::Surround::wooden_edge};
    /// From the left half to the right; nothing if there is only one.
    Point across_{};
    TableLayer table_beside_{TableLayer::Surround::wooden_edge};
    bool tool_is_pressed_ = false;
};

} // namespace sandtable
