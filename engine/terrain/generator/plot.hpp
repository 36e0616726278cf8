#pragma once

#include "engine/geometry/polygon.hpp"

#include <functional>

namespace sandtable::generator {

double length_of(const Segment& line);
Point direction_of(const Segment& line);

inline Point right_of(Point direction) {
    return {-direction.y, direction.x};
}

/// What lies beyond one side of a plot. A channel is a river or a trench.
enum class Beyond { neighbour, road, channel, table_edge };

struct Border {
    Beyond beyond = Beyond::table_edge;
    /// The same for all the plots along one line of the plan.
    std::size_t line = 0;
    /// How far the plot stands back from that line.
    double verge = 0;
};

struct Edge {
    Segment line;
    Border border;
};

/// Convex ground on the plan that is put to one use.
struct Plot {
    /// Clockwise, so that the plot is on the right of each. There are none if nothing is left of it.
    std::vector<Edge> edges;

    Polygon corners() const;
    double area() const;
    Point centre() const;
    /// From a place within it to the nearest edge.
    double room_at(Point place) const;
    const Edge& longest_edge() const;
    /// How far it reaches along a direction, as a line through its centre.
    Segment span_along(Point direction) const;

    /// The part on the right of an endless line, which has `border` along it.
    Plot beside(const Segment& line, const Border& border) const;
    /// With each edge moved inward.
    Plot shrunk(const std::function<double(const Border&)>& margin) const;
    Plot shrunk(double margin) const;
};

Plot plot_of(const Box& box);

} // namespace sandtable::generator
