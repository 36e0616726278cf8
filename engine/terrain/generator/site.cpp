#include "engine/terrain/generator/site.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

bool sides_cross(const Polygon& first, const Polygon& second) {
    bool found = false;
    for_each_segment(first, true, [&](const Segment& side) {
        for_each_segment(second, true, [&](const Segment& other) { found = found || crossing(side, other); });
    });
    return found;
}

} // namespace

Polygon Site::outline(const Box& box) const {
    return {at(box.min), at({box.max.x, box.min.y}), at(box.max), at({box.min.x, box.max.y})};
}

BuildingLand::BuildingLand(const Warp& warp, const Plot& plot) : warp_(warp) {
    const Plot inner =
        plot.shrunk([](const Border& border) { return border.beyond == Beyond::road ? 0 : 1.3; });
    if (inner.edges.empty()) {
        return;
    }
    outline_ = warp.bent(inner.corners(), true);
    for (const Edge& edge : inner.edges) {
        if (edge.border.beyond == Beyond::road) {
            fronts_.push_back(edge.line);
        }
    }
    std::ranges::stable_sort(fronts_, std::greater(), length_of);
}

std::optional<Site> BuildingLand::site_on(const Segment& front, double start, Point size) const {
    const double length = length_of(front);
    if (start + size.x > length) {
        return std::nullopt;
    }
    const Segment chord{warp_(front.at(start / length)), warp_(front.at((start + size.x) / length))};
    const Point along = direction_of(chord);
    // The road may bulge toward it.
    for (const double set_back : {0.15, 0.5, 0.9}) {
        const Site site{chord.from + right_of(along) * set_back, along, right_of(along), size};
        if (has_room_for(site.outline())) {
            return site;
        }
    }
    return std::nullopt;
}

std::optional<Site> BuildingLand::largest_site() const {
    // clang-format off
    static const std::vector<Point> sizes{{11, 11}, {10, 9.5}, {8, 9.5}, {6.5, 9.5}, {10, 7}, {8, 7}, {6, 7},
                                          {9.6, 4.4}, {6, 4.4}, {4.4, 4.2}};
    // clang-format on
    for (const Point size : sizes) {
        for (const Segment& front : fronts_) {
            for (int step = 0; step + size.x < length_of(front); ++step) {
                if (const auto site = site_on(front, step + 0.2, size)) {
                    return site;
                }
            }
        }
    }
    return std::nullopt;
}

bool BuildingLand::has_room_for(const Polygon& outline) const {
    return std::ranges::all_of(outline, [&](Point corner) { return encloses(outline_, corner); }) &&
           !sides_cross(outline, outline_) && std::ranges::none_of(taken_, [&](const Polygon& other) {
               return encloses(other, outline.front()) || encloses(outline, other.front()) ||
                      sides_cross(outline, other);
           });
}

void BuildingLand::take(const Site& site, double margin) {
    taken_.push_back(site.outline(Box{{0, 0}, site.size}.grown(margin)));
}

} // namespace sandtable::generator
