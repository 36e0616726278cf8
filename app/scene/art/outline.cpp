#include "app/scene/art/outline.hpp"

#include <glm/common.hpp>

#include <limits>

namespace sandtable::art {
namespace {

constexpr double least_length = 1e-9;

bool runs_clockwise(std::span<const Point> corners) {
    double area = 0;
    for_each_segment(corners, true, [&](const Segment& side) { area += cross(side.from, side.to); });
    return area >= 0;
}

void add_curve(Polygon& points, const Leg& in, const Leg& out, double cut) {
    const Point start = in.at(in.length - std::min(cut, in.length / 2));
    const Point finish = out.at(std::min(cut, out.length / 2));
    const int steps = 2 + static_cast<int>(glm::length(out.direction - in.direction) * 7);
    for (int step = 0; step <= steps; ++step) {
        const double part = 1.0 * step / steps;
        points.push_back(glm::mix(glm::mix(start, out.from, part), glm::mix(out.from, finish, part), part));
    }
}

} // namespace

Leg leg_between(Point from, Point to) {
    const double length = glm::length(to - from);
    return length < least_length ? Leg{from} : Leg{from, (to - from) / length, length};
}

Outline::Outline(std::span<const Point> points, bool closed)
    : points_(points.begin(), points.end()), bounds_(bounds_of(points)), closed_(closed) {
    if (closed && !runs_clockwise(points)) {
        std::ranges::reverse(points_);
    }
    for_each_segment(points_, closed, [&](const Segment& side) {
        if (const Leg leg = leg_between(side.from, side.to); leg.length > 0) {
            legs_.push_back(leg);
        }
    });
    if (legs_.empty()) {
        legs_.push_back({bounds_.min});
    }
}

const Leg& Outline::longest_leg() const {
    return *std::ranges::max_element(legs_, {}, &Leg::length);
}

double Outline::distance_to(Point point) const {
    double least = std::numeric_limits<double>::max();
    for (const Leg& leg : legs_) {
        const Point offset = leg.offset_to(point);
        least = std::min(least, glm::dot(offset, offset));
    }
    return closed_ && encloses(points_, point) ? -std::sqrt(least) : std::sqrt(least);
}

Outline Outline::rounded(double cut) const {
    // An outline of this many legs is a curve already.
    if (legs_.size() > 200) {
        return *this;
    }
    Polygon points;
    if (closed_) {
        add_curve(points, legs_.back(), legs_.front(), cut);
    } else {
        points.push_back(legs_.front().from);
    }
    for (std::size_t index = 1; index < legs_.size(); ++index) {
        add_curve(points, legs_[index - 1], legs_[index], cut);
    }
    if (!closed_) {
        points.push_back(legs_.back().end());
    }
    return {points, closed_};
}

} // namespace sandtable::art
