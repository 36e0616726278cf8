#pragma once

#include "engine/geometry/screens.hpp"

namespace sandtable {

/// How far an eye sees in every direction: its visibility polygon.
class Horizon {
public:
    /// A straight stretch of the horizon, within one quarter of the view.
    ///
    /// A quarter looks along an axis, and names a direction by its slope, from -1 to 1. The inverse of the
    /// depth at which a ray meets a straight line is linear in the slope, so that finding the nearer of two
    /// screens needs neither angles nor division.
    struct Stretch {
        double low = 0;
        double high = 0;
        double nearness_ahead = 0;
        double nearness_per_slope = 0;

        double nearness(double slope) const { return nearness_ahead + nearness_per_slope * slope; }
    };

    static constexpr double least_room = 0.001;

    /// Open ground out to the edges of the box, widened if need be to leave `least_room` all round the eye.
    Horizon(Point eye, const Box& box);

    /// Draws the horizon in to wherever a screen is nearer.
    void hide_behind(const Screens& screens);

    /// Clockwise.
    Polygon outline() const;

private:
    Point eye_;
    /// Right, down, left and up, each in order of slope.
    std::array<std::vector<Stretch>, 4> quarters_;
};

} // namespace sandtable
