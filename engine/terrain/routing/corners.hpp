#pragma once

#include "engine/terrain/routing/footing.hpp"

namespace sandtable::routing {

/// A place where a shortest way can turn: a corner of the polygon that is drawn round the elbow room at the
/// end of a barrier, or outside a bend in one.
struct Corner {
    Point at{};
    /// The outward normals of the polygon's two sides that meet here.
    Point before{};
    Point after{};

    /// Whether a line in this direction only touches the polygon. No other is part of a shortest way.
    bool is_grazed(Point direction) const {
        return glm::dot(direction, before) * glm::dot(direction, after) <= tolerance.units();
    }
};

/// Every corner at which there is room to stand.
class Corners {
public:
    explicit Corners(const Obstacles& obstacles);

    std::span<const Corner> all() const { return corners_; }
    const Grid& grid() const { return grid_; }

private:
    std::vector<Corner> corners_;
    Grid grid_;
};

inline const Corners& corners_of(const Obstacles& obstacles) {
    return obstacles.corners.built_from(obstacles);
}

Grid grid_over(std::span<const Corner> corners);

} // namespace sandtable::routing
