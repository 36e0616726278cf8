#include "app/ui/render/kept_picture.hpp"

#include "app/ui/render/tile_cache.hpp"
#include "app/ui/render/triangles.hpp"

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

bool KeptPicture::make_room(SDL_Renderer* renderer, const Box& viewport) {
    // A viewport that is off the squares' lines sees one more each way.
    const Point needed = (glm::ceil(viewport.size() / double{tile_pixels}) + 1.0) * double{tile_pixels};
    if (needed.x > size_.x || needed.y > size_.y) {
        forget();
        size_ = glm::max(size_, needed);
        texture_ = Texture::target(renderer, static_cast<int>(size_.x), static_cast<int>(size_.y),
                                   Texture::Use::copied);
    }
    return texture_.get() != nullptr;
}

Point KeptPicture::wrapped(Point pixel) const {
    return pixel - glm::floor(pixel / size_) * size_;
}

void KeptPicture::show(SDL_Renderer* renderer, const Easel& easel, const Source& source) {
    const Point origin = easel.camera.origin();
    std::vector<Box> due;
    for (const Box& on_screen : squares_seen(easel.camera)) {
        const Box place{on_screen.min - origin, on_screen.max - origin};
        Square& square = squares_[{wrapped(place.min).x, wrapped(place.min).y}];
        const bool is_new = std::exchange(square.place, place) != place;
        if (is_new || !square.is_final) {
            square.is_final = source.is_final(easel.camera.showing(on_screen));
            if (is_new || square.is_final) {
                due.push_back(on_screen);
            }
        }
    }
    if (!due.empty()) {
        redraw(renderer, easel, source, due);
    }

    const Box window = easel.camera.window();
    for (const Point lap : {Point(0, 0), Point(1, 0), Point(0, 1), Point(1, 1)}) {
        const Point corner = (glm::floor(window.min / size_) + lap) * size_;
        const Box part{glm::max(window.min, corner), glm::min(window.max, corner + size_)};
        if (part.size().x > 0 && part.size().y > 0) {
            easel.list.AddImage(texture_.id(), to_imgui(origin + part.min), to_imgui(origin + part.max),
                                to_imgui((part.min - corner) / size_), to_imgui((part.max - corner) / size_));
        }
    }
}

/// The scene becomes triangles once, and each square takes its share of them.
void KeptPicture::redraw(SDL_Renderer* renderer, const Easel& easel, const Source& source,
                         std::span<const Box> due) const {
    std::vector<Point> corners;
    for (const Box& square : due) {
        corners.insert(corners.end(), {square.min, square.max});
    }
    const Box all = bounds_of(corners);
    ImDrawList list(ImGui::GetDrawListSharedData());
    list._ResetForNewFrame();
    list.PushTextureID(easel.font_texture);
    list.PushClipRect(to_imgui(all.min), to_imgui(all.max));
    source.paint(easel.for_part(list, all));

    SDL_Texture* const target = SDL_GetRenderTarget(renderer);
    SDL_SetRenderTarget(renderer, texture_.get());
    for (const Box& square : due) {
        render_part(renderer, list, square, wrapped(square.min - easel.camera.origin()));
    }
    SDL_SetRenderTarget(renderer, target);
}

} // namespace sandtable
