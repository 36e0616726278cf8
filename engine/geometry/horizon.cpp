#include "engine/geometry/horizon.hpp"

#include <glm/common.hpp>

namespace sandtable {
namespace {

using Stretch = Horizon::Stretch;

/// A range of slopes narrower than this is rounding error, such as the crack between two walls that meet.
constexpr double sliver = 1e-11;

/// The frame of one quarter of the view.
struct Quarter {
    int axis = 0;
    int step = 1;
    Point ahead{};
    Point aside{};

    /// Depth and sideways offset.
    Point local(Point offset) const { return {glm::dot(offset, ahead), glm::dot(offset, aside)}; }
    Point ray(double slope) const { return ahead + aside * slope; }
};

constexpr std::array<Quarter, 4> frames{{
    {0, 1, {1, 0}, {0, 1}},
    {1, 1, {0, 1}, {-1, 0}},
    {0, -1, {-1, 0}, {0, -1}},
    {1, -1, {0, -1}, {1, 0}},
}};

/// Follows beams of sight outwards through a grid, a lane at a time, splitting them at the screens they meet.
/// A beam ends once its far end is inside the lanes searched, so hidden screens are mostly never looked at.
class Tracer {
public:
    Tracer(const Screens& screens, Point eye) : lines_(screens.lines()), grid_(screens.grid()), eye_(eye) {
        waiting_.reserve(64);
        screens_.resize(128);
    }

    std::vector<Stretch> trace(const Quarter& quarter, std::span<const Stretch> stretches) {
        quarter_ = quarter;
        std::vector<Stretch> traced;
        traced.reserve(stretches.size() + 64);
        const int first_lane = grid_.lane_of(quarter.axis, eye_[quarter.axis]);
        for (const Stretch& stretch : stretches) {
            waiting_.push_back({stretch, first_lane});
            while (!waiting_.empty()) {
                Beam beam = waiting_.back();
                waiting_.pop_back();
                do {
                    while (beam.next < beam.end) {
                        split(beam, screens_[beam.next++]);
                    }
                } while (advance(beam));
                append(traced, beam.far_end);
            }
        }
        return traced;
    }

private:
    struct Beam {
        Stretch far_end;
        /// The first that has not been searched.
        int lane = 0;
        /// The part of `screens_` still to be tried.
        std::uint32_t next = 0;
        std::uint32_t end = 0;
    };

    static void append(std::vector<Stretch>& traced, const Stretch& stretch) {
        if (!traced.empty() && traced.back().nearness_ahead == stretch.nearness_ahead &&
            traced.back().nearness_per_slope == stretch.nearness_per_slope) {
            traced.back().high = stretch.high;
        } else {
            traced.push_back(stretch);
        }
    }

    /// Narrows the beam to its lowest part and leaves the others waiting, so that beams end in order of
    /// slope.
    void split(Beam& beam, const Stretch& screen) {
        Stretch& far_end = beam.far_end;
        double low = std::max(far_end.low, screen.low);
        double high = std::min(far_end.high, screen.high);
        if (high - low <= sliver) {
            return;
        }
        const double lead_low = screen.nearness(low) - far_end.nearness(low);
        const double lead_high = screen.nearness(high) - far_end.nearness(high);
        if (std::max(lead_low, lead_high) <= 0) {
            return;
        }
        if (std::min(lead_low, lead_high) < 0) {
            const double meeting = low + (high - low) * lead_low / (lead_low - lead_high);
            (lead_low < 0 ? low : high) = meeting;
            if (high - low <= sliver) {
                return;
            }
        }
        if (far_end.high - high > sliver) {
            waiting_.push_back(beam);
            waiting_.back().far_end.low = high;
        }
        const Stretch hidden{low, high, screen.nearness_ahead, screen.nearness_per_slope};
        if (low - far_end.low > sliver) {
            waiting_.push_back({hidden, beam.lane, beam.next, beam.end});
            far_end.high = low;
        } else {
            far_end = hidden;
        }
    }

    /// Takes the beam into its next lane, unless it ends short of it.
    bool advance(Beam& beam) {
        const auto& [axis, step, ahead, aside] = quarter_;
        const Stretch& far_end = beam.far_end;
        const double entry =
            step * (grid_.lane_start(axis, step > 0 ? beam.lane : beam.lane + 1) - eye_[axis]);
        const double least_nearness = std::min(far_end.nearness(far_end.low), far_end.nearness(far_end.high));
        if (entry * least_nearness >= 1 || beam.lane < 0 || beam.lane >= grid_.lanes(axis)) {
            return false;
        }
        const double near = std::max(0.0, entry);
        const double far = std::max(0.0, entry + grid_.cell_size());
        const int other = 1 - axis;
        const double a = eye_[other] + aside[other] * std::min(far_end.low * near, far_end.low * far);
        const double b = eye_[other] + aside[other] * std::max(far_end.high * near, far_end.high * far);
        gather(beam, grid_.in_lane(axis, beam.lane, std::min(a, b), std::max(a, b)));
        beam.lane += step;
        return true;
    }

    /// Lists the screens that may cut the beam short, after its own part of the list: no waiting beam has a
    /// later part.
    void gather(Beam& beam, Grid::Ids ids) {
        const std::span<const Segment> found = reaching_into(beam.far_end, ids);
        if (screens_.size() < beam.end + found.size()) {
            screens_.resize(2 * (beam.end + found.size()));
        }
        for (const auto& [from, to] : found) {
            const Point a = quarter_.local(from);
            const Point b = quarter_.local(to);
            const Point along = b - a;
            const double turn = cross(a, b);
            // A screen that is edge-on hides nothing, and that includes any that the eye stands on.
            const bool is_edge_on =
                turn * turn <= tolerance.units() * tolerance.units() * glm::dot(along, along);
            if (is_edge_on || std::max(a.x, b.x) <= 0) {
                continue;
            }
            const double slope_a = a.x > 0 ? a.y / a.x : std::copysign(2, -turn);
            const double slope_b = b.x > 0 ? b.y / b.x : std::copysign(2, turn);
            screens_[beam.end++] = {std::min(slope_a, slope_b), std::max(slope_a, slope_b), along.y / turn,
                                    -along.x / turn};
        }
    }

    /// The screens, as offsets from the eye, that are not wholly to one side of a beam or behind its far end.
    /// This is the hottest loop and its test is a toss-up, so it is written without a branch.
    std::span<const Segment> reaching_into(const Stretch& far_end, Grid::Ids ids) {
        if (found_.size() < ids.size()) {
            found_.resize(2 * ids.size());
        }
        const Point eye = eye_;
        const Point low = quarter_.ray(far_end.low);
        const Point high = quarter_.ray(far_end.high);
        const Point outwards =
            quarter_.ahead * far_end.nearness_ahead + quarter_.aside * far_end.nearness_per_slope;
        std::size_t count = 0;
        for (const Grid::Id id : ids) {
            const Point a = lines_[id].from - eye;
            const Point b = lines_[id].to - eye;
            const double past_low = std::max(cross(low, a), cross(low, b));
            const double short_of_high = std::max(cross(a, high), cross(b, high));
            const double in_front = 1 - sliver - std::min(glm::dot(outwards, a), glm::dot(outwards, b));
            found_[count] = {a, b};
            count += static_cast<std::size_t>(std::min(std::min(past_low, short_of_high), in_front) > 0);
        }
        return {found_.data(), count};
    }

    std::span<const Segment> lines_;
    const Grid& grid_;
    Point eye_;
    Quarter quarter_;
    std::vector<Beam> waiting_;
    std::vector<Stretch> screens_;
    std::vector<Segment> found_;
};

bool coincide(Point a, Point b) {
    return glm::dot(b - a, b - a) <= tolerance.units() * tolerance.units();
}

} // namespace

Horizon::Horizon(Point eye, const Box& box) : eye_(eye) {
    const Point before = glm::max(eye - box.min, least_room);
    const Point after = glm::max(box.max - eye, least_room);
    const std::array<double, 4> room{after.x, after.y, before.x, before.y};
    for (std::size_t index = 0; index < 4; ++index) {
        const double depth = room[index];
        const double left = room[(index + 3) % 4];
        const double right = room[(index + 1) % 4];
        const double low = std::max(-1.0, -left / depth);
        const double high = std::min(1.0, right / depth);
        for (const Stretch& side : {Stretch{-1, low, 0, -1 / left}, Stretch{low, high, 1 / depth, 0},
                                    Stretch{high, 1, 0, 1 / right}}) {
            if (side.low < side.high) {
                quarters_[index].push_back(side);
            }
        }
    }
}

void Horizon::hide_behind(const Screens& screens) {
    Tracer tracer(screens, eye_);
    for (std::size_t index = 0; index < 4; ++index) {
        quarters_[index] = tracer.trace(frames[index], quarters_[index]);
    }
}

Polygon Horizon::outline() const {
    Polygon outline;
    outline.reserve(2 *
                    (quarters_[0].size() + quarters_[1].size() + quarters_[2].size() + quarters_[3].size()));
    for (std::size_t index = 0; index < 4; ++index) {
        for (const Stretch& stretch : quarters_[index]) {
            for (const double slope : {stretch.low, stretch.high}) {
                const Point corner = eye_ + frames[index].ray(slope) / stretch.nearness(slope);
                if (outline.empty() || !coincide(outline.back(), corner)) {
                    outline.push_back(corner);
                }
            }
        }
    }
    if (outline.size() > 1 && coincide(outline.back(), outline.front())) {
        outline.pop_back();
    }
    return outline;
}

} // namespace sandtable
