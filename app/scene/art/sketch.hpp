#pragma once

#include "app/scene/art/colour.hpp"
#include "app/scene/art/image.hpp"
#include "engine/geometry/point.hpp"

#include <cairo.h>

#include <initializer_list>
#include <memory>

namespace sandtable::art {

/// A clear square on which to build up a figure from rounded, inked shapes lit from straight above. It runs
/// from -1 to 1 each way.
class Sketch {
public:
    explicit Sketch(int pixels_across);

    /// What follows is drawn about `origin`, turned clockwise and enlarged.
    void place(Point origin, double degrees, double size = 1);

    /// A round bar through the points.
    void limb(std::initializer_list<Point> points, double width, Colour colour);
    void dome(Point centre, Point radii, Colour colour);
    /// A padded shape whose corners are rounded off.
    void pad(std::initializer_list<Point> corners, Colour colour);
    /// A flat plate with sharp corners.
    void plate(std::initializer_list<Point> corners, Colour colour);
    /// The same for a box, from one corner to the opposite one.
    void slab(Point from, Point to, Colour colour) {
        plate({from, {to.x, from.y}, to, {from.x, to.y}}, colour);
    }
    /// A flat line with no ink round it, for straps, seams and folds.
    void mark(std::initializer_list<Point> points, double width, Colour colour);

    /// The picture, with a dark line round the whole of it.
    Image finish() const;

private:
    void trace(std::initializer_list<Point> points);
    void stroke(double width, Colour colour, double opacity = 1);
    void fill_rounded(Point centre, Point radii, Colour colour);

    int side_;

    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
};

} // namespace sandtable::art
