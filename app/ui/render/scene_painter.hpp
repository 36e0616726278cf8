#pragma once

#include "app/scene/camera.hpp"
#include "app/scene/scene.hpp"
#include "app/ui/render/sprite_cache.hpp"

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
    ImTextureID font_texture{};

    /// The same, drawing one rectangle of the picture into a list.
    Easel for_part(ImDrawList& part_list, const Box& pixels) const {
        return {part_list,  sprites,     camera.showing(pixels), ui_scale, small_font, strong_font,
                title_font, font_texture};
    }
};

/// The pixels that an item may touch, counted from the table's top left.
Box extent_of(const Easel& easel, const SceneItem& item);

void paint_layer(const Easel& easel, std::span<const SceneItem> layer);

/// Every layer in order, and then the labels.
void paint_scene(const Easel& easel, const Scene& scene);

} // namespace sandtable
