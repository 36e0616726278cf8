#include "app/render/kept_picture.hpp"

#include "app/render/tile_cache.hpp"
#include "app/render/triangles.hpp"

#include <SDL.h>
#include <glm/common.hpp>

namespace sandtable {

std::vector<Box> KeptPicture::squares_seen(const Camera& camera) {
    // They lie on the terrain's tiles, so that each waits for only one of those.
    constexpr double side = tile_pixels;
    const Point first = glm::floor(camera.window().min / side);
    const Point count = glm::ceil(camera.window().max / side) - first;
    std::vector<Box> squares;
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            const Point corner = camera.origin() + (first + Point(column, row)) * side;
            squares.push_back({corner, corner + side});
        }
    }
    return squares;
}

void KeptPicture::forget(const Box& pixels) {
    std::erase_if(squares_, [&](const auto& entry) { return entry.second.place.overlaps(pixels); });
}

void KeptPicture::show(SDL_Renderer* renderer, const Easel& easel, const Source& source) {
    const Box near_by = easel.camera.window().grown(tile_pixels);
    std::erase_if(squares_, [&](const auto& entry) { return !entry.second.place.overlaps(near_by); });

    std::vector<Square*> due;
    for (const Box& on_screen : squares_seen(easel.camera)) {
        const Camera part = easel.camera.showing(on_screen);
        Square& square = squares_[{part.window().min.x, part.window().min.y}];
        const bool is_new = !square.texture.get();
        if (is_new) {
            square = {part.window(),
                      Texture::target(renderer, tile_pixels, tile_pixels, Texture::Use::copied)};
        }
        if (!square.is_final) {
            square.is_final = source.is_final(part);
            if (is_new || square.is_final) {
                due.push_back(&square);
            }
        }
        easel.list.AddImage(square.texture.id(), to_imgui(on_screen.min), to_imgui(on_screen.max));
    }
    if (!due.empty()) {
        redraw(renderer, easel, source, due);
    }
}

/// The scene becomes triangles once, and each square takes its share of them.
void KeptPicture::redraw(SDL_Renderer* renderer, const Easel& easel, const Source& source,
                         std::span<Square* const> due) {
    const Point origin = easel.camera.origin();
    std::vector<Point> corners;
    for (const Square* square : due) {
        corners.insert(corners.end(), {origin + square->place.min, origin + square->place.max});
    }
    const Box all = bounds_of(corners);
    ImDrawList list(ImGui::GetDrawListSharedData());
    list._ResetForNewFrame();
    list.PushTextureID(easel.font_texture);
    list.PushClipRect(to_imgui(all.min), to_imgui(all.max));
    source.paint(easel.for_part(list, all));

    SDL_Texture* const target = SDL_GetRenderTarget(renderer);
    for (const Square* square : due) {
        SDL_SetRenderTarget(renderer, square->texture.get());
        render_part(renderer, list, {origin + square->place.min, origin + square->place.max});
    }
    SDL_SetRenderTarget(renderer, target);
}

} // namespace sandtable
