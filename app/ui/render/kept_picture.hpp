#pragma once

#include "app/ui/render/scene_painter.hpp"

#include <functional>
#include <map>

namespace sandtable {

/// A picture of the table at one zoom, drawn square by square, so that showing it again, or panning over it,
/// costs only a copy. The squares share one texture that wraps round at its edges, as a software renderer
/// copies a few large rectangles a quarter faster than many small ones.
class KeptPicture {
public:
    struct Source {
        /// Draws all of the easel's viewport.
        std::function<void(const Easel&)> paint;
        /// False while what it draws there is a stand-in.
        std::function<bool(const Camera&)> is_final;
    };

    /// The squares that the camera sees, on its screen.
    static std::vector<Box> squares_seen(const Camera& camera);

    void forget() { squares_.clear(); }
    /// In pixels from the table's top left.
    void forget(const Box& pixels);

    /// False if the renderer has no texture large enough for the viewport.
    bool make_room(SDL_Renderer* renderer, const Box& viewport);
    /// Draws any squares that it lacks, in the places of some that are out of sight.
    void show(SDL_Renderer* renderer, const Easel& easel, const Source& source);

private:
    struct Square {
        /// In pixels from the table's top left.
        Box place;
        bool is_final = false;
    };

    /// Where a pixel of the table is kept.
    Point wrapped(Point pixel) const;
    void redraw(SDL_Renderer* renderer, const Easel& easel, const Source& source,
                std::span<const Box> due) const;

    Texture texture_;
    Point size_{};
    /// By its corner in the texture.
    std::map<std::pair<double, double>, Square> squares_;
};

} // namespace sandtable
