#pragma once

#include "engine/geometry/grid.hpp"

namespace sandtable {

/// Segments that stop sight from either side, prepared once for any number of eyes.
/// They may cross, touch, overlap or have no length. One that an end of a line stands on does not stop it.
class Screens {
public:
    struct Hit {
        Grid::Id screen = 0;
        /// How far along the line, from 0 to 1.
        double along = 0;
    };

    Screens() = default;
    explicit Screens(std::vector<Segment> lines) : lines_(std::move(lines)), grid_(lines_) {}

    std::span<const Segment> lines() const { return lines_; }
    const Grid& grid() const { return grid_; }

    /// The screen that stops the line nearest its start.
    std::optional<Hit> first_hit(const Segment& line) const;

private:
    std::vector<Segment> lines_;
    Grid grid_;
};

/// Whether a point is on a segment, to within `tolerance`.
bool stands_on(Point point, const Segment& segment);

} // namespace sandtable
