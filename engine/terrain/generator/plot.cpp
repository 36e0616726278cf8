#include "engine/terrain/generator/plot.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

Point direction_of(const Segment& side) {
    return (side.to - side.from) / distance(side.from, side.to).units();
}

Point inward_of(const Segment& side) {
    const Point along = direction_of(side);
    return {-along.y, along.x};
}

} // namespace

Point Plot::at(Point fraction) const {
    return Segment{side(0).at(fraction.x), side(2).at(1 - fraction.x)}.at(fraction.y);
}

Plot Plot::shrunk(const std::array<double, 4>& margins) const {
    Plot inner = *this;
    for (std::size_t index = 0; index < 4; ++index) {
        const std::size_t before = (index + 3) % 4;
        const Point arriving = direction_of(side(before));
        const Point leaving = direction_of(side(index));
        inner.corners[index] +=
            (leaving * margins[before] - arriving * margins[index]) / cross(arriving, leaving);
    }
    return inner;
}

Polygon Site::outline(const Box& box) const {
    return {at(box.min), at({box.max.x, box.min.y}), at(box.max), at({box.min.x, box.max.y})};
}

Site site_in(const Plot& plot, bool reversed) {
    std::array<double, 4> margins{};
    std::ranges::transform(plot.borders, margins.begin(),
                           [](const Border& border) { return border.beyond == Beyond::road ? 0.1 : 1.1; });
    const Plot inner = plot.shrunk(margins);
    const Point along = direction_of(inner.side(0));
    const Point inward = inward_of(inner.side(0));
    const auto offset = [&](std::size_t corner, Point axis) {
        return glm::dot(inner.corners[corner] - inner.corners[0], axis);
    };
    const double left = std::max(0.0, offset(3, along));
    const double right = std::min(offset(1, along), offset(2, along));
    return {.origin = inner.corners[0] + along * (reversed ? right : left),
            .along = reversed ? -along : along,
            .inward = inward,
            .size = {right - left, std::min(offset(2, inward), offset(3, inward))}};
}

} // namespace sandtable::generator
