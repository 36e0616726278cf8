#include "app/ui/render/texture.hpp"

#include <SDL.h>

#include <algorithm>
#include <bit>

namespace sandtable {

Texture::Texture(SDL_Renderer* renderer, const Image& image, Blend blend)
    : texture_(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, image.width,
                                 image.height)) {
    SDL_UpdateTexture(get(), nullptr, image.pixels.data(), image.width * 4);
    SDL_SetTextureBlendMode(get(), blend == Blend::opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(get(), SDL_ScaleModeLinear);
}

Texture Texture::target(SDL_Renderer* renderer, int width, int height, Use use) {
    Texture blank;
    blank.texture_.reset(
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, width, height));
    SDL_SetTextureScaleMode(blank.get(), use == Use::copied ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    return blank;
}

// An ImTextureID is a pointer up to ImGui 1.91.3, and an integer after.
ImTextureID Texture::id() const {
    return std::bit_cast<ImTextureID>(get());
}

SDL_Texture* Texture::from_id(ImTextureID id) {
    return std::bit_cast<SDL_Texture*>(id);
}

void Texture::Destroy::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

Image font_picture() {
    unsigned char* coverage = nullptr;
    Image image;
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&coverage, &image.width, &image.height);
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::transform(coverage, coverage + image.pixels.size(), image.pixels.begin(),
                   [](std::uint32_t alpha) { return alpha << 24U | 0xFFFFFFU; });
    return image;
}

} // namespace sandtable
