#include "app/ui/render/sprite_cache.hpp"

#include <algorithm>
#include <bit>

namespace sandtable {

const Texture& SpriteCache::texture(const Sprite& sprite, double pixels_across) {
    constexpr int puff_pixels = 128;
    // The renderer has no mipmaps, and shrinks a picture cleanly only down to half its size.
    const auto wanted = static_cast<unsigned>(std::clamp(pixels_across, 16.0, 512.0));
    const int size = sprite.is_smoke() ? puff_pixels : static_cast<int>(std::bit_ceil(wanted));
    Texture& texture = textures_[sprite.subject][size];
    if (!texture.get()) {
        texture = Texture(renderer_, paint_subject(sprite.subject, size), Texture::Blend::translucent);
    }
    return texture;
}

} // namespace sandtable
