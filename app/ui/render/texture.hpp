#pragma once

#include "app/scene/art/image.hpp"
#include "engine/geometry/point.hpp"

#include <imgui.h>

#include <memory>

struct SDL_Renderer;
struct SDL_Texture;

namespace sandtable {

/// A picture held by one window's renderer.
class Texture {
public:
    enum class Blend { opaque, translucent };
    /// One that is only ever copied pixel for pixel needs no smoothing, which is slow with no graphics card.
    enum class Use { copied, stretched };

    Texture() = default;
    Texture(SDL_Renderer* renderer, const Image& image, Blend blend);
    /// A blank that the renderer can draw into.
    static Texture target(SDL_Renderer* renderer, int width, int height, Use use);

    SDL_Texture* get() const { return texture_.get(); }
    ImTextureID id() const;
    static SDL_Texture* from_id(ImTextureID id);

private:
    struct Destroy {
        void operator()(SDL_Texture* texture) const;
    };

    std::unique_ptr<SDL_Texture, Destroy> texture_;
};

/// The current ImGui context's letters, in white.
Image font_picture();

inline ImVec2 to_imgui(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline Point from_imgui(ImVec2 point) {
    return {point.x, point.y};
}

} // namespace sandtable
