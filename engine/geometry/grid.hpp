#pragma once

#include "engine/geometry/polygon.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace sandtable {

/// Square cells over a list of things, to find those near a point or a line without trying them all.
/// It answers with places in that list: all that match, and some that are only close.
///
/// A lane is a column of cells for axis 0 (x) and a row for axis 1 (y).
class Grid {
public:
    using Id = std::uint32_t;
    using Ids = std::span<const Id>;

    Grid() : Grid(std::span<const Box>()) {}
    explicit Grid(std::span<const Segment> segments);
    explicit Grid(std::span<const Box> boxes);

    /// In the list's order.
    Ids at(Point point) const { return in(run_of(0, lane_of(0, point.x), point.y, point.y)); }

    /// In the list's order, each once.
    std::vector<Id> near(const Segment& line, Length margin = {}) const;

    /// Calls `visit(ids, fraction)` lane by lane from the line's start, until it returns false. All that
    /// meets the line up to `fraction` of its length has been given by then, some of it more than once.
    template <class Visit>
    void walk(const Segment& line, Visit visit) const {
        for_each_run(line, 0, [&](const Run& run, double fraction) { return visit(in(run), fraction); });
    }

    /// Whether `test(id)` holds for anything near the line. It may be asked about a thing more than once.
    template <class Test>
    bool any_near(const Segment& line, Length margin, Test test) const {
        bool found = false;
        for_each_run(line, margin.units(), [&](const Run& run, double /*fraction*/) {
            found = std::ranges::any_of(in(run), test);
            return !found;
        });
        return found;
    }

    double cell_size() const { return cell_size_; }
    int lanes(int axis) const { return lanes_[axis]; }
    double lane_start(int axis, int lane) const { return origin_[axis] + lane * cell_size_; }

    /// The nearest lane, for a coordinate outside the grid.
    int lane_of(int axis, double coordinate) const {
        const double lane = (coordinate - origin_[axis]) * cells_per_unit_;
        return std::min(static_cast<int>(std::min(std::max(0.0, lane), 1e9)), lanes_[axis] - 1);
    }

    /// What lies in a lane between two coordinates of the other axis, some of it more than once.
    Ids in_lane(int axis, int lane, double low, double high) const {
        return in(run_of(axis, lane, low, high));
    }

private:
    /// Neighbouring cells of one lane.
    struct Run {
        int axis = 0;
        int lane = 0;
        int first = 0;
        int last = 0;
    };

    /// The cells' contents end to end, lane after lane. One for each axis makes any run a single span.
    struct Listing {
        std::vector<Id> starts;
        std::vector<Id> ids;
    };

    Run run_of(int axis, int lane, double low, double high) const {
        return {axis, lane, lane_of(1 - axis, low), lane_of(1 - axis, high)};
    }

    int cell_of(int axis, int lane, int place) const { return lane * lanes_[1 - axis] + place; }

    Ids in(const Run& run) const {
        const auto& [starts, ids] = listings_[run.axis];
        return {ids.data() + starts[cell_of(run.axis, run.lane, run.first)],
                ids.data() + starts[cell_of(run.axis, run.lane, run.last) + 1]};
    }

    template <class Visit>
    void for_each_run(const Segment& line, double margin, Visit visit) const {
        const Point along = line.to - line.from;
        const int axis = std::abs(along.x) >= std::abs(along.y) ? 0 : 1;
        const int step = along[axis] < 0 ? -1 : 1;
        const double per_unit = step / std::max(std::abs(along[axis]), 1e-300);
        const auto fraction_at = [&](double coordinate) {
            return std::clamp((coordinate - line.from[axis]) * per_unit, 0.0, 1.0);
        };
        const int last = lane_of(axis, line.to[axis] + step * margin);
        for (int lane = lane_of(axis, line.from[axis] - step * margin); lane != last + step; lane += step) {
            const double entry = lane_start(axis, step > 0 ? lane : lane + 1);
            const double leaves = fraction_at(entry + step * (cell_size_ + margin));
            const double a = line.at(fraction_at(entry - step * margin))[1 - axis];
            const double b = line.at(leaves)[1 - axis];
            if (!visit(run_of(axis, lane, std::min(a, b) - margin, std::max(a, b) + margin), leaves)) {
                return;
            }
        }
    }

    void lay_out(std::span<const Box> boxes, double least_cell_size);
    void fill(std::span<const std::pair<Id, Run>> runs);

    Point origin_{};
    double cell_size_ = 1;
    double cells_per_unit_ = 1;
    std::array<int, 2> lanes_{1, 1};
    std::array<Listing, 2> listings_;
};

} // namespace sandtable
