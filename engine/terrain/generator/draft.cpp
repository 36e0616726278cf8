#include "engine/terrain/generator/draft.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::generator {
namespace {

double tenths(double amount) {
    // Adding zero turns a negative zero, which would be written "-0", into a plain one.
    return std::round(amount * 10) / 10 + 0.0;
}

/// A little squarer than a circle, to fill a plot. Written out because sines differ between platforms.
constexpr std::array<Point, 3> quarter_round{{{1, 0}, {0.92, 0.58}, {0.58, 0.92}}};

} // namespace

Point rounded(Point point) {
    return {tenths(point.x), tenths(point.y)};
}

void Draft::add(Terrain kind, std::vector<Point> points, std::optional<double> width) {
    std::ranges::transform(points, points.begin(), rounded);
    features_.push_back({.kind = kind, .points = std::move(points)});
    if (width) {
        features_.back().width = inches(tenths(*width));
    }
}

void Draft::add_patch(Terrain kind, const Plot& plot, Point centre, Point radius) {
    Polygon outline;
    std::array<Point, 3> spokes = quarter_round;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (Point& spoke : spokes) {
            outline.push_back(plot.at(centre + spoke * radius * lots.between(0.8, 1)));
            spoke = {-spoke.y, spoke.x};
        }
    }
    add(kind, std::move(outline));
}

void Draft::add_gated(Terrain kind, std::span<const Point> line) {
    // A hedge is drawn bushy, past its ends.
    const double gateway = kind == Terrain::hedge ? 2.4 : 1.8;
    std::vector<Point> stretch{line.front()};
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Segment leg{line[index - 1], line[index]};
        const double length = distance(leg.from, leg.to).units();
        if (index % 2 == 1 && length >= gated_leg) {
            const double start = (length - gateway) * lots.between(0.25, 0.75);
            stretch.push_back(leg.at(start / length));
            add(kind, std::exchange(stretch, {leg.at((start + gateway) / length)}));
        }
        stretch.push_back(leg.to);
    }
    add(kind, std::move(stretch));
}

void Draft::enclose(const Plot& plot, Terrain kind) {
    for (std::size_t index = 0; index < 4; ++index) {
        const auto [beyond, id] = plot.borders[index];
        const bool is_free = beyond == Beyond::neighbour && std::ranges::count(enclosed_, id) == 0;
        if (is_free || beyond == Beyond::road) {
            enclosed_.push_back(id);
            const Segment side = plot.side(index);
            add_gated(kind, std::array{side.from, side.to});
            if (is_free && kind == Terrain::hedge && lots.percent(35)) {
                add_tree(side.at(0.1));
            }
        }
    }
}

void Draft::add_tree(Point at) {
    if (materials.has_trees) {
        add(Terrain::tree, {at}, lots.between(2.1, 3));
    }
}

} // namespace sandtable::generator
