#pragma once

#include "app/scene/colour.hpp"
#include "engine/geometry/polygon.hpp"
#include "rules/brigade/time.hpp"

namespace sandtable::brigade {

/// A span of the battle laid across part of a strip.
struct TimeAxis {
    Time first;
    Time last;
    double left = 0;
    double right = 0;

    double x_of(Time time) const;
    /// The nearest whole slice.
    Time time_at(double x) const;

    /// The hours, along the top of the box.
    void draw_scale(const Box& box) const;
    /// An upright line through the box, with the time on its head.
    void draw_cursor(const Box& box, Time time, Colour colour) const;
    /// Makes the box a control that is dragged. The arrow keys move it by a slice.
    void scrub(const Box& box, Time& time) const;
};

} // namespace sandtable::brigade
