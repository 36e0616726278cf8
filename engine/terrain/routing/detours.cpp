#include "engine/terrain/routing/detours.hpp"

#include <limits>

namespace sandtable::routing {
namespace {

constexpr Length unreached{std::numeric_limits<double>::infinity()};

struct Stage {
    Corner corner;
    /// As the crow flies.
    Length left;
    Length walked = unreached;
    std::size_t previous = 0;
};

/// A* from one point. Stages are moved to the front of the list as their distances become certain.
class DetourSearch {
public:
    DetourSearch(const Obstacles& obstacles, Point from, std::optional<Point> to, Length limit)
        : footing_(footing_of(obstacles)), limit_(limit) {
        const auto left_from = [&](Point at) { return to ? distance(at, *to) : Length(); };
        stages_.push_back({{from}, left_from(from), Length()});
        // Within the limit of both ends is an ellipse, which lies within half the limit of the line between.
        const Length margin =
            std::min(to ? limit / 2 : limit, distance(obstacles.table.min, obstacles.table.max));
        const Corners& corners = corners_of(obstacles);
        for (const Grid::Id id : corners.grid().near({from, to.value_or(from)}, margin + tolerance)) {
            const Corner& corner = corners.all()[id];
            if (const Length left = left_from(corner.at); within(distance(from, corner.at) + left, limit)) {
                stages_.push_back({corner, left});
            }
        }
    }

    /// The stage whose distance became certain last.
    const Stage& latest() const { return stages_[latest_]; }

    /// False when nothing more can be reached.
    bool advance() {
        const auto open = std::span(stages_).subspan(latest_ + 1);
        for (Stage& stage : open) {
            relax(stage);
        }
        const auto best =
            std::ranges::min_element(open, {}, [](const Stage& stage) { return stage.walked + stage.left; });
        if (best == open.end() || best->walked == unreached) {
            return false;
        }
        std::swap(*best, open.front());
        ++latest_;
        return true;
    }

    Route route_on_to(Point end) const {
        Route route{{end}, latest().walked + latest().left};
        for (std::size_t index = latest_; index != 0; index = stages_[index].previous) {
            route.points.push_back(stages_[index].corner.at);
        }
        route.points.push_back(stages_.front().corner.at);
        std::ranges::reverse(route.points);
        return route;
    }

private:
    void relax(Stage& stage) const {
        const Segment step{latest().corner.at, stage.corner.at};
        const Point along = step.to - step.from;
        // The start may be inside a corner's polygon, from where no line grazes it.
        if (latest_ != 0 && !(latest().corner.is_grazed(along) && stage.corner.is_grazed(along))) {
            return;
        }
        const Length walked = latest().walked + distance(step.from, step.to);
        if (walked < stage.walked && within(walked + stage.left, limit_) && footing_.is_clear(step)) {
            stage.walked = walked;
            stage.previous = latest_;
        }
    }

    const Footing& footing_;
    Length limit_;
    std::vector<Stage> stages_;
    std::size_t latest_ = 0;
};

} // namespace

std::vector<Arrival> arrivals_within(const Obstacles& obstacles, Point from, Length limit) {
    std::vector<Arrival> arrivals{{from, Length()}};
    for (DetourSearch search(obstacles, from, std::nullopt, limit); search.advance();) {
        arrivals.push_back({search.latest().corner.at, search.latest().walked});
    }
    return arrivals;
}

std::optional<Route> shortest_walk(const Obstacles& obstacles, Point from, Point to, Length limit) {
    if (!within(distance(from, to), limit)) {
        return std::nullopt;
    }
    DetourSearch search(obstacles, from, to, limit);
    while (!footing_of(obstacles).is_clear({search.latest().corner.at, to})) {
        if (!search.advance()) {
            return std::nullopt;
        }
    }
    return search.route_on_to(to);
}

} // namespace sandtable::routing
