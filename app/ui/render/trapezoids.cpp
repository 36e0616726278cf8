#include "app/ui/render/trapezoids.hpp"

#include <algorithm>

namespace sandtable {
namespace {

struct Edge {
    /// It runs downward.
    Segment line;
    /// While this is the left side of a trapezoid: its right side, and where it began.
    const Edge* partner = nullptr;
    double since = 0;

    Point at(double y) const { return {line.at((y - line.from.y) / (line.to.y - line.from.y)).x, y}; }
};

} // namespace

std::vector<Trapezoid> trapezoids_of(const Region& region) {
    std::vector<Edge> edges;
    std::vector<double> levels;
    for (const Polygon& ring : region.rings) {
        for_each_segment(ring, true, [&](const Segment& side) {
            levels.push_back(side.from.y);
            if (side.from.y != side.to.y) {
                edges.push_back({side.from.y < side.to.y ? side : Segment{side.to, side.from}});
            }
        });
    }
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.line.from.y; });
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

    std::vector<Trapezoid> pieces;
    const auto pair_up = [&](Edge& left, const Edge* right, double y) {
        if (left.partner == right) {
            return;
        }
        if (left.partner) {
            pieces.push_back(
                {left.at(left.since), left.partner->at(left.since), left.partner->at(y), left.at(y)});
        }
        left.partner = right;
        left.since = y;
    };

    std::vector<Edge*> active;
    auto next = edges.begin();
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const double y = levels[level];
        std::erase_if(active, [&](Edge* edge) {
            const bool ended = edge->line.to.y <= y;
            if (ended) {
                pair_up(*edge, nullptr, y);
            }
            return ended;
        });
        for (; next != edges.end() && next->line.from.y <= y; ++next) {
            active.push_back(&*next);
        }
        const double middle = (y + levels[std::min(level + 1, levels.size() - 1)]) / 2;
        std::ranges::sort(active, {}, [&](const Edge* edge) { return edge->at(middle).x; });
        for (std::size_t index = 0; index + 1 < active.size(); index += 2) {
            pair_up(*active[index], active[index + 1], y);
            pair_up(*active[index + 1], nullptr, y);
        }
    }
    return pieces;
}

} // namespace sandtable
