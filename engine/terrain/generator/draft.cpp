#include "engine/terrain/generator/draft.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::generator {
namespace {

double tenths(double amount) {
    // Adding zero turns a negative zero, which would be written "-0", into a plain one.
    return std::round(amount * 10) / 10 + 0.0;
}

} // namespace

Point rounded(Point point) {
    return {tenths(point.x), tenths(point.y)};
}

Feature& Draft::add(Terrain kind, std::vector<Point> points, std::optional<double> width) {
    std::ranges::transform(points, points.begin(), rounded);
    features_.push_back({.kind = kind, .points = std::move(points)});
    if (width) {
        features_.back().width = inches(tenths(*width));
    }
    return features_.back();
}

Feature& Draft::lay(Terrain kind, const std::vector<Point>& planned, std::optional<double> width) {
    return add(kind, warp.bent(planned, extent_of(kind) == Extent::area), width);
}

void Draft::add_tree(Point at) {
    if (materials.has_trees) {
        add(Terrain::tree, {at}, lots.between(1.9, 3.2));
    }
}

Segment Draft::gateway_in(const Segment& leg, Terrain kind) {
    // A hedge is drawn bushy, past its ends.
    const double gap = (kind == Terrain::hedge ? 2.4 : 1.8) / length_of(leg);
    const double start = (1 - gap) * lots.between(0.2, 0.8);
    return {leg.at(start), leg.at(start + gap)};
}

} // namespace sandtable::generator
