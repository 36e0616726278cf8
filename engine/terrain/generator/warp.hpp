#pragma once

#include "engine/geometry/polygon.hpp"
#include "engine/terrain/generator/lots.hpp"

namespace sandtable::generator {

/// A table is planned in straight lines and then bent, all in one piece, so that what joins on the plan joins
/// on the table. Its edges stay where they are.
class Warp {
public:
    Warp(Lots& lots, Point size);

    /// Where a place on the plan is on the table.
    Point operator()(Point planned) const;
    /// A line or an outline, with as many more corners as its bends need.
    std::vector<Point> bent(std::span<const Point> planned, bool closed) const;
    /// How far to the right of a line of the plan, at its start, is an inch from it on the table.
    double inch_beside(const Segment& line) const;

private:
    /// Smooth noise, made without sines because they differ between platforms.
    class Swell {
    public:
        Swell(Lots& lots, Point size, Point cell, double height);
        double at(Point place) const;

    private:
        Point cell_;
        std::size_t columns_;
        std::vector<double> heights_;
    };

    void add_bends(std::vector<Point>& line, const Segment& leg) const;

    Point size_;
    Swell across_;
    Swell down_;
};

} // namespace sandtable::generator
