#include "engine/terrain/spotting/hull.hpp"

#include <algorithm>
#include <numeric>

namespace sandtable::spotting {

std::vector<std::size_t> hull_corners(std::span<const Point> points) {
    std::vector<std::size_t> order(points.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (order.size() < 3) {
        return order;
    }
    std::ranges::sort(order, {},
                      [&](std::size_t index) { return std::pair(points[index].x, points[index].y); });

    // Andrew's monotone chain: along one side from west to east, and back along the other.
    std::vector<std::size_t> corners;
    corners.reserve(order.size() + 1);
    const auto turns_clockwise_to = [&](Point next) {
        const Point last = points[corners.back()];
        return cross(last - points[corners[corners.size() - 2]], next - last) > 0;
    };
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = corners.size();
        for (const std::size_t index : order) {
            while (corners.size() >= start + 2 && !turns_clockwise_to(points[index])) {
                corners.pop_back();
            }
            corners.push_back(index);
        }
        corners.pop_back();
        std::ranges::reverse(order);
    }
    return corners;
}

Polygon hull_of(std::span<const Point> points) {
    Polygon hull;
    std::ranges::transform(hull_corners(points), std::back_inserter(hull),
                           [&](std::size_t corner) { return points[corner]; });
    return hull;
}

} // namespace sandtable::spotting
