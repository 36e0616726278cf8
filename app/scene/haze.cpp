#include "app/scene/haze.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace sandtable {
namespace {

/// Along the longer side. A finer grid would overflow a draw list's indices.
constexpr double most_cells = 110;
/// Samples to a cell, each way.
constexpr int fineness = 3;
constexpr int blur_reach = 4;

std::vector<double> crossings_at(const Region& region, double y) {
    std::vector<double> xs;
    for (const Polygon& ring : region.rings) {
        for_each_segment(ring, true, [&](const Segment& side) {
            if ((side.from.y > y) != (side.to.y > y)) {
                xs.push_back(side.at((y - side.from.y) / (side.to.y - side.from.y)).x);
            }
        });
    }
    std::ranges::sort(xs);
    return xs;
}

/// A tent filter round one of a line of samples. The table's edge is no edge of the haze.
template <class Sample>
double blurred(int middle, int count, Sample sample) {
    double sum = 0;
    for (int offset = -blur_reach; offset <= blur_reach; ++offset) {
        sum += (blur_reach + 1 - std::abs(offset)) * sample(std::clamp(middle + offset, 0, count - 1));
    }
    return sum / ((blur_reach + 1) * (blur_reach + 1));
}

} // namespace

Haze haze_of(const Region& region, const Box& box) {
    const Point cells = glm::ceil(box.size() * most_cells / std::max(box.size().x, box.size().y));
    Haze haze{box, static_cast<int>(cells.x) + 1, static_cast<int>(cells.y) + 1};
    const int across = (haze.columns - 1) * fineness + 1;
    const int down = (haze.rows - 1) * fineness + 1;
    const Box inner = box.grown(-1e-3);
    std::vector<double> smooth_rows;
    std::vector<double> is_inside(across);
    for (int row = 0; row < down; ++row) {
        const std::vector<double> xs =
            crossings_at(region, std::lerp(inner.min.y, inner.max.y, row / (down - 1.0)));
        for (int column = 0; column < across; ++column) {
            const double x = std::lerp(inner.min.x, inner.max.x, column / (across - 1.0));
            is_inside[column] = static_cast<double>((std::ranges::lower_bound(xs, x) - xs.begin()) % 2);
        }
        for (int column = 0; column < haze.columns; ++column) {
            smooth_rows.push_back(
                blurred(column * fineness, across, [&](int each) { return is_inside[each]; }));
        }
    }
    for (int row = 0; row < haze.rows; ++row) {
        for (int column = 0; column < haze.columns; ++column) {
            const double share = blurred(row * fineness, down, [&](int each) {
                return smooth_rows[static_cast<std::size_t>(each) * haze.columns + column];
            });
            haze.thickness.push_back(
                static_cast<std::uint8_t>(std::lround(255 * share * share * (3 - 2 * share))));
        }
    }
    return haze;
}

} // namespace sandtable
