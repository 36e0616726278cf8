#pragma once

#include "app/ui/projector/displays.hpp"
#include "app/ui/render/scene_painter.hpp"
#include "app/ui/render/tile_cache.hpp"
#include "app/ui/widgets/frame.hpp"

#include <SDL.h>

namespace sandtable {

/// SDL's video, for as long as this lives.
class Video {
public:
    /// `headless` shows no window at all. `hidden` is for windows that are never shown, and draws them best.
    enum class Kind { desktop, headless, hidden };

    static Result<std::unique_ptr<Video>> start(Kind kind);
    Video() = default;
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
};

/// One window, with its renderer, its Dear ImGui context and the textures that belong to it.
class Surface {
public:
    static Result<std::unique_ptr<Surface>> open(const char* title, const Box& place, Uint32 flags);
    Surface(SDL_Window* window, SDL_Renderer* renderer);
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface();

    SDL_Window* window() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }
    /// Its size in real pixels, which on a HiDPI screen is more than its size on the desktop.
    Point pixels() const;
    double pixels_per_point() const;
    /// On the desktop.
    Box place() const;
    /// Full screen.
    void fill(const Display& display);
    void stop_filling();

    /// Makes its context the current one.
    ui::Frame& activate();
    void begin_frame(Point size, double scale, bool drawing);
    /// Draws the frame, if it is a drawing one, into the renderer's present target.
    void end_frame(Colour background);
    /// What has been drawn and not yet presented.
    Image picture() const;

    /// Direct3D can lose them all, as when the computer sleeps. They are made again as they are needed.
    void forget_textures();

    TileCache& tiles() { return tiles_; }
    Easel easel(ImDrawList& list, const Camera& camera);

private:
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_;
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_;
    ImGuiContext* context_;
    ui::Frame frame_;
    Texture font_texture_;
    TileCache tiles_;
    SpriteCache sprites_;
    /// Where it was, while it covers a display that SDL cannot fill.
    std::optional<Box> usual_place_;
    Uint64 last_frame_time_ = SDL_GetTicks64();
};

} // namespace sandtable
