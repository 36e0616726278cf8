#pragma once

#include "engine/geometry/polygon.hpp"

namespace sandtable {

/// Which part of the table a rectangle of pixels shows.
struct Camera {
    Box viewport;
    /// The point of the table in the viewport's middle.
    Point centre{};
    /// Pixels to a unit of the table.
    double scale = 1;

    /// Where the table's top left falls. It is a whole pixel, so that painted terrain is never resampled.
    Point origin() const;
    Point to_screen(Point on_table) const { return origin() + on_table * scale; }
    Point to_table(Point on_screen) const { return (on_screen - origin()) / scale; }
    Box seen() const { return {to_table(viewport.min), to_table(viewport.max)}; }
    /// The viewport, in pixels from the table's top left.
    Box window() const { return {viewport.min - origin(), viewport.max - origin()}; }
    /// Another rectangle of the same picture.
    Camera showing(const Box& pixels) const { return {pixels, to_table(pixels.centre()), scale}; }

    /// Keeps the point under `pixel` where it is.
    void zoom_about(Point pixel, double new_scale);

    bool operator==(const Camera&) const = default;
};

/// Shows all of `ground`, with at least `margin` pixels round it.
Camera camera_fitting(const Box& viewport, const Box& ground, double margin = 0);

} // namespace sandtable
