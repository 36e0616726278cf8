#pragma once

#include "app/art/figure_painter.hpp"
#include "app/render/texture.hpp"

#include <map>
#include <optional>

namespace sandtable {

/// Figures and smoke, each painted once for each size that is wanted.
class SpriteCache {
public:
    explicit SpriteCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// With no figure, a white puff.
    const Texture& texture(const std::optional<FigureLook>& figure, double pixels_across);

private:
    SDL_Renderer* renderer_;
    std::map<std::pair<std::optional<FigureLook>, int>, Texture> textures_;
};

} // namespace sandtable
