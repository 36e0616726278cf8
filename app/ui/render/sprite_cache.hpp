#pragma once

#include "app/scene/sprite_art.hpp"
#include "app/ui/render/texture.hpp"

#include <map>

namespace sandtable {

/// Figures, portraits and smoke, each painted once for each size that is wanted.
class SpriteCache {
public:
    explicit SpriteCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    const Texture& texture(const Sprite& sprite, double pixels_across);

private:
    SDL_Renderer* renderer_;
    std::map<Sprite::Subject, std::map<int, Texture>, SubjectOrder> textures_;
};

} // namespace sandtable
