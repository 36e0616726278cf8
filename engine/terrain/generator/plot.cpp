#include "engine/terrain/generator/plot.hpp"

#include <algorithm>
#include <limits>

namespace sandtable::generator {
namespace {

/// A shorter edge has no direction to speak of.
constexpr double shortest_edge = 1e-6;

} // namespace

double length_of(const Segment& line) {
    return distance(line.from, line.to).units();
}

Point direction_of(const Segment& line) {
    return (line.to - line.from) / length_of(line);
}

Polygon Plot::corners() const {
    Polygon points;
    std::ranges::transform(edges, std::back_inserter(points),
                           [](const Edge& edge) { return edge.line.from; });
    return points;
}

double Plot::area() const {
    double twice = 0;
    for (const Edge& edge : edges) {
        twice += cross(edge.line.from, edge.line.to);
    }
    return twice / 2;
}

Point Plot::centre() const {
    Point sum{};
    for (const Edge& edge : edges) {
        sum += (edge.line.from + edge.line.to) * cross(edge.line.from, edge.line.to);
    }
    return sum / (6 * area());
}

double Plot::room_at(Point place) const {
    double least = std::numeric_limits<double>::infinity();
    for (const Edge& edge : edges) {
        least = std::min(least, cross(direction_of(edge.line), place - edge.line.from));
    }
    return least;
}

const Edge& Plot::longest_edge() const {
    return *std::ranges::max_element(edges, {}, [](const Edge& edge) { return length_of(edge.line); });
}

Segment Plot::span_along(Point direction) const {
    const Point middle = centre();
    double back = 0;
    double ahead = 0;
    for (const Edge& edge : edges) {
        back = std::min(back, glm::dot(edge.line.from - middle, direction));
        ahead = std::max(ahead, glm::dot(edge.line.from - middle, direction));
    }
    return {middle + direction * back, middle + direction * ahead};
}

Plot Plot::beside(const Segment& line, const Border& border) const {
    const auto inside = [&](Point place) { return cross(line.to - line.from, place - line.from); };
    std::vector<std::pair<Point, Border>> starts;
    for (const Edge& edge : edges) {
        const double from = inside(edge.line.from);
        const double to = inside(edge.line.to);
        if (from > 0) {
            starts.emplace_back(edge.line.from, edge.border);
        }
        if ((from > 0) != (to > 0)) {
            starts.emplace_back(edge.line.at(from / (from - to)), from > 0 ? border : edge.border);
        }
    }
    Plot part;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const Segment side{starts[index].first, starts[(index + 1) % starts.size()].first};
        if (length_of(side) > shortest_edge) {
            part.edges.push_back({side, starts[index].second});
        }
    }
    return part.edges.size() < 3 ? Plot() : part;
}

Plot Plot::shrunk(const std::function<double(const Border&)>& margin) const {
    Plot inner = *this;
    for (const auto& [line, border] : edges) {
        if (const double step = margin(border); step > 0) {
            const Point inward = right_of(direction_of(line)) * step;
            inner = inner.beside({line.from + inward, line.to + inward}, border);
        }
    }
    return inner;
}

Plot Plot::shrunk(double margin) const {
    return shrunk([&](const Border&) { return margin; });
}

Plot plot_of(const Box& box) {
    const Polygon corners{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    Plot plot;
    for_each_segment(corners, true, [&](const Segment& side) { plot.edges.push_back({side, {}}); });
    return plot;
}

} // namespace sandtable::generator
