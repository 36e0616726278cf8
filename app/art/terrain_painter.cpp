#include "app/art/terrain_painter.hpp"

#include "app/art/layers.hpp"

#include <array>

namespace sandtable {
namespace {

/// Small enough for a patch to stay in the processor's cache through all the layers.
constexpr std::int64_t patch_side = 128;

constexpr std::array layers{
    art::paint_ground, art::paint_fields,    art::paint_water,   art::paint_roads,
    art::paint_hills,  art::paint_bridges,   art::paint_craters, art::paint_trenches,
    art::paint_rough,  art::paint_fences,    art::paint_ruins,   art::paint_walls,
    art::paint_hedges, art::paint_buildings, art::paint_trees,   art::paint_openings,
};

/// Keeps every place, counted in pixels or in texels, well inside 64 bits.
double usable_scale(double pixels_per_unit) {
    return pixels_per_unit > 1e-4 ? std::min(pixels_per_unit, 1e5) : 1e-4;
}

} // namespace

Image paint_terrain(const Map& map, const PixelRegion& region) {
    if (region.width <= 0 || region.height <= 0) {
        return {};
    }
    const double scale = usable_scale(region.pixels_per_unit);
    const art::PixelBox whole{region.left, region.top, std::int64_t{region.left} + region.width,
                              std::int64_t{region.top} + region.height};
    const Box view{Point(whole.left, whole.top) / scale, Point(whole.right, whole.bottom) / scale};
    const art::Scene scene(map, view.grown(2 / scale));

    Image image{region.width, region.height, std::vector<std::uint32_t>(whole.area())};
    for (std::int64_t top = whole.top; top < whole.bottom; top += patch_side) {
        for (std::int64_t left = whole.left; left < whole.right; left += patch_side) {
            art::Canvas canvas(scale, {left, top, std::min(left + patch_side, whole.right),
                                       std::min(top + patch_side, whole.bottom)});
            for (const auto layer : layers) {
                layer(canvas, scene);
            }
            canvas.develop(image, region);
        }
    }
    return image;
}

} // namespace sandtable
