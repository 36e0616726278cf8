#pragma once

#include "engine/geometry/point.hpp"

#include <optional>
#include <span>
#include <vector>

namespace sandtable {

struct Segment {
    Point from{};
    Point to{};

    Point at(double fraction) const { return from + (to - from) * fraction; }
    bool operator==(const Segment&) const = default;
};

/// An upright rectangle.
struct Box {
    Point min{};
    Point max{};

    Point size() const { return max - min; }
    Point centre() const { return (min + max) / 2.0; }
    Box grown(double margin) const { return {min - margin, max + margin}; }
    bool contains(Point p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    bool operator==(const Box&) const = default;
};

/// Corners in order; the last joins the first.
using Polygon = std::vector<Point>;

Box bounds_of(std::span<const Point> points);
Box box_between(Point a, Point b);

Point nearest_on(const Segment& segment, Point point);

/// How far along `line`, from 0 to 1, it meets `other`. Ends count, so that nothing slips through a corner;
/// parallel segments never meet.
std::optional<double> crossing(const Segment& line, const Segment& other);

bool encloses(std::span<const Point> polygon, Point point);

/// Calls `visit` with each leg of a line, or each side of a closed outline.
template <class Visit>
void for_each_segment(std::span<const Point> points, bool closed, Visit visit) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        visit(Segment{points[index - 1], points[index]});
    }
    if (closed && points.size() > 2) {
        visit(Segment{points.back(), points.front()});
    }
}

} // namespace sandtable
