#pragma once

#include "app/render/camera.hpp"
#include "app/render/scene.hpp"
#include "app/render/sprite_cache.hpp"

namespace sandtable {

/// Where and how large a scene is drawn.
struct Easel {
    ImDrawList& list;
    SpriteCache& sprites;
    Camera camera;
    /// Multiplies the widths of pens and the sizes of dots and labels.
    double ui_scale = 1;
    ImFont* small_font = nullptr;
    ImFont* strong_font = nullptr;
    ImFont* title_font = nullptr;
};

void paint_layer(const Easel& easel, const Layer& layer);

/// Every layer in order, and then the labels.
void paint_scene(const Easel& easel, const Scene& scene);

} // namespace sandtable
