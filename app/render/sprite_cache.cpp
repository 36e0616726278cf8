#include "app/render/sprite_cache.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sandtable {
namespace {

constexpr int puff_pixels = 128;

/// A soft ball with a billowing edge, shaded from the top left.
Image paint_puff() {
    Image puff{puff_pixels, puff_pixels};
    for (int y = 0; y < puff_pixels; ++y) {
        for (int x = 0; x < puff_pixels; ++x) {
            const Point offset = (Point(x, y) + 0.5) / (puff_pixels / 2.0) - 1.0;
            const double angle = std::atan2(offset.y, offset.x);
            const double edge = 0.88 + 0.06 * std::sin(5 * angle) + 0.05 * std::sin(8 * angle + 1);
            const double depth = std::clamp((edge - glm::length(offset)) / 0.6, 0.0, 1.0);
            const auto alpha = static_cast<std::uint32_t>(255 * depth * depth * (3 - 2 * depth));
            const auto grey =
                static_cast<std::uint32_t>(std::clamp(228 - 38 * (offset.x + offset.y), 0.0, 255.0));
            puff.pixels.push_back(alpha << 24U | grey * 0x010101U);
        }
    }
    return puff;
}

} // namespace

const Texture& SpriteCache::texture(const std::optional<FigureLook>& figure, double pixels_across) {
    // The renderer has no mipmaps, and shrinks a picture cleanly only down to half its size.
    const auto wanted = static_cast<unsigned>(std::clamp(pixels_across, 16.0, 512.0));
    const int size = figure ? static_cast<int>(std::bit_ceil(wanted)) : puff_pixels;
    Texture& texture = textures_[{figure, size}];
    if (!texture.get()) {
        texture = Texture(renderer_, figure ? paint_figure(*figure, size) : paint_puff(),
                          Texture::Blend::translucent);
    }
    return texture;
}

} // namespace sandtable
