#pragma once

#include "engine/geometry/polygon.hpp"

namespace sandtable {

/// Ground of any shape, for drawing: rings that do not cross, where a ring inside another is a hole.
/// Corners are rounded to a hundred-thousandth of a unit, so rules measure footprints instead.
struct Region {
    std::vector<Polygon> rings;

    bool contains(Point point) const;
    bool operator==(const Region&) const = default;
};

/// All the ground inside any of the outlines.
Region united(std::span<const Polygon> outlines);
Region region_of(const Box& box);

Region operator|(const Region& a, const Region& b);
Region operator&(const Region& a, const Region& b);
Region operator-(const Region& a, const Region& b);

} // namespace sandtable
