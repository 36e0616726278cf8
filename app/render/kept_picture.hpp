#pragma once

#include "app/render/scene_painter.hpp"

#include <functional>
#include <map>

namespace sandtable {

/// A picture of the table at one zoom, kept in squares that the renderer has drawn, so that showing it again,
/// or panning over it, costs only a copy.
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

    /// Draws any squares that it lacks, and lets go of those far out of sight.
    void show(SDL_Renderer* renderer, const Easel& easel, const Source& source);

private:
    struct Square {
        /// In pixels from the table's top left.
        Box place;
        Texture texture;
        bool is_final = false;
    };

    static void redraw(SDL_Renderer* renderer, const Easel& easel, const Source& source,
                       std::span<Square* const> due);

    /// By the corner of its place.
    std::map<std::pair<double, double>, Square> squares_;
};

} // namespace sandtable
