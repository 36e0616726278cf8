#pragma once

#include "engine/geometry/polygon.hpp"

#include <array>

namespace sandtable::generator {

/// What lies beyond one side of a plot.
enum class Beyond { neighbour, road, trench, table_edge };

struct Border {
    Beyond beyond = Beyond::neighbour;
    /// The same for the two plots that share it.
    std::size_t id = 0;
};

/// Four-sided ground that is put to one use.
struct Plot {
    /// Clockwise. The first side is the front, which is on a road if any is.
    std::array<Point, 4> corners{};
    std::array<Border, 4> borders{};

    Segment side(std::size_t index) const { return {corners[index % 4], corners[(index + 1) % 4]}; }
    /// By fractions: x along the front, and y from front to back.
    Point at(Point fraction) const;
    /// With each side moved inward by its margin.
    Plot shrunk(const std::array<double, 4>& margins) const;
};

/// A true rectangle within a plot, square to its front, for what is built.
struct Site {
    Point origin{};
    Point along{};
    Point inward{};
    Point size{};

    /// In inches: x along the front, and y back from it.
    Point at(Point place) const { return origin + along * place.x + inward * place.y; }
    Polygon outline(const Box& box) const;
};

/// It leaves a man room to walk round. If `reversed`, x runs from the other end of the front.
Site site_in(const Plot& plot, bool reversed);

} // namespace sandtable::generator
