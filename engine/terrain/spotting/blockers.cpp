#include "engine/terrain/spotting/blockers.hpp"

#include "engine/terrain/spotting/hull.hpp"

#include <utility>

namespace sandtable::spotting {
namespace {

/// More than a joint can be misplaced by, and less than `elbow_room`.
constexpr Length joint_slack = tolerance * 10;

Blocker blocker_of(Blocker::Kind kind, Grid::Id source, Footprint shape) {
    const Box bounds = shape.bounds().grown(tolerance.units());
    return {kind, source, std::move(shape), bounds};
}

Grid blocker_grid(std::span<const Blocker> blockers) {
    std::vector<Box> bounds;
    std::ranges::transform(blockers, std::back_inserter(bounds), &Blocker::bounds);
    return Grid(bounds);
}

std::vector<Grid::Id> close_to(const Blocker& blocker, const Grid& grid) {
    const Box& box = blocker.bounds;
    const Segment across{{box.min.x, box.centre().y}, {box.max.x, box.centre().y}};
    return blocker.kind == Blocker::Kind::cloud ? grid.near(across, Length(box.size().y / 2))
                                                : grid.near(blocker.line());
}

/// Unlike `crossing`, it also finds where segments on one line meet. It allows for rounding alone, as sight
/// gets through a gap far narrower than the tolerance.
std::optional<Point> meeting_of(const Segment& a, const Segment& b) {
    if (const auto along = crossing(a, b)) {
        return a.at(*along);
    }
    for (const auto& [end, other] : {std::pair(a.from, b), {a.to, b}, {b.from, a}, {b.to, a}}) {
        if (distance(end, nearest_on(other, end)) <= distance(other.from, other.to) * 1e-12) {
            return end;
        }
    }
    return std::nullopt;
}

/// A point of both, if no line can pass between them.
std::optional<Point> joint_between(const Blocker& a, const Blocker& b) {
    if (!a.bounds.overlaps(b.bounds)) {
        return std::nullopt;
    }
    if (a.kind == Blocker::Kind::cloud || b.kind == Blocker::Kind::cloud) {
        const Gap gap = gap_between(a.shape, b.shape);
        return gap.length == Length() ? std::optional(gap.span.from) : std::nullopt;
    }
    const auto meeting = meeting_of(a.line(), b.line());
    const auto is_side = [](const Blocker& each) {
        return each.kind == Blocker::Kind::wood || each.kind == Blocker::Kind::hill;
    };
    if (!meeting || is_side(a) == is_side(b)) {
        return meeting;
    }
    // A line may graze the corner of a wood or hill, and just miss a wall that ends there.
    const Segment side = (is_side(a) ? a : b).line();
    return std::min(distance(*meeting, side.from), distance(*meeting, side.to)) > joint_slack ? meeting
                                                                                              : std::nullopt;
}

/// Only the nearest neighbour in each eighth of the compass gets one, which keeps a pile of clouds joined up
/// without a spoke for every pair.
std::vector<Blocker> cloud_spokes(std::span<const Blocker> clouds) {
    const Grid grid = blocker_grid(clouds);
    std::vector<Blocker> spokes;
    for (const Blocker& cloud : clouds) {
        const Point centre = cloud.shape.centre();
        std::vector<Grid::Id> others = close_to(cloud, grid);
        std::ranges::sort(others, {},
                          [&](Grid::Id id) { return distance(centre, clouds[id].shape.centre()); });
        std::array<bool, 8> is_joined{};
        for (const Grid::Id id : others) {
            const Point far_centre = clouds[id].shape.centre();
            bool& joined = is_joined.at(static_cast<std::size_t>(bearing(centre, far_centre).degrees() / 45));
            if (const auto at =
                    joined || far_centre == centre ? std::nullopt : joint_between(cloud, clouds[id])) {
                spokes.push_back(
                    blocker_of(Blocker::Kind::spoke, cloud.source, footprint_of(Segment{centre, *at})));
                spokes.push_back(blocker_of(Blocker::Kind::spoke, clouds[id].source,
                                            footprint_of(Segment{*at, far_centre})));
                joined = true;
            }
        }
    }
    return spokes;
}

std::vector<Blocker> blockers_in(const SightConditions& conditions) {
    std::vector<Blocker> all;
    const auto add = [&](Blocker::Kind kind, Grid::Id source, Footprint shape) {
        all.push_back(blocker_of(kind, source, std::move(shape)));
    };
    for (Grid::Id id = 0; id < conditions.smoke.size(); ++id) {
        add(Blocker::Kind::cloud, id, thick_of(conditions.smoke[id]));
    }
    std::ranges::move(cloud_spokes(all), std::back_inserter(all));
    const auto add_sides = [&](Blocker::Kind kind, std::span<const Enclosure> masses) {
        for (Grid::Id id = 0; id < masses.size(); ++id) {
            if (masses[id].outline.size() > 2) {
                for_each_segment(masses[id].outline, true,
                                 [&](const Segment& side) { add(kind, id, footprint_of(side)); });
            }
        }
    };
    const Obstacles& obstacles = conditions.obstacles;
    for (Grid::Id id = 0; id < obstacles.solid.size(); ++id) {
        add(Blocker::Kind::wall, id, footprint_of(obstacles.solid[id].line));
    }
    if (conditions.rules.woods_block) {
        add_sides(Blocker::Kind::wood, obstacles.woods);
    }
    if (conditions.rules.hills_block) {
        add_sides(Blocker::Kind::hill, obstacles.hills);
    }
    return all;
}

bool meets(const Blocker& blocker, const Segment& flank) {
    return blocker.kind == Blocker::Kind::cloud ? touches(blocker.shape, footprint_of(flank))
                                                : crossing(flank, blocker.line()).has_value();
}

bool intrudes_on(const Blocker& blocker, const Stand& stand) {
    return blocker.bounds.overlaps(stand.bounds) && touches(blocker.shape, stand.ground);
}

/// The sides of the stands' common hull that lead from one to the other, clockwise. Stands that are apart
/// have two.
std::vector<Segment> flanks_of(const Stand& eyes, const Stand& targets) {
    Polygon both = eyes.ground.core;
    both.insert(both.end(), targets.ground.core.begin(), targets.ground.core.end());
    const std::vector<std::size_t> corners = hull_corners(both);
    const auto is_of_eyes = [&](std::size_t corner) { return corner < eyes.ground.core.size(); };
    std::vector<Segment> flanks;
    std::size_t last = corners.back();
    for (const std::size_t corner : corners) {
        if (is_of_eyes(last) != is_of_eyes(corner)) {
            flanks.push_back({both[last], both[corner]});
        }
        last = corner;
    }
    return flanks;
}

} // namespace

Footprint thick_of(const Area& cloud) {
    return cloud.footprint().grown(tolerance * -0.25);
}

Blockers::Blockers(const SightConditions& conditions)
    : conditions_(conditions), all_(blockers_in(conditions)), grid_(blocker_grid(all_)), joints_(all_.size()),
      reached_in_(all_.size()) {}

std::size_t Blockers::cost_of_listing(const SightConditions& conditions) {
    const Obstacles& obstacles = conditions.obstacles;
    return obstacles.solid.size() + obstacles.woods.size() + obstacles.hills.size() + conditions.smoke.size();
}

bool Blockers::cut_off(const Stand& eyes, const Stand& targets) {
    const std::vector<Segment> flanks = flanks_of(eyes, targets);
    if (flanks.size() != 2) {
        return false;
    }
    const Segment& start = flanks.front();
    // Until it meets the far flank, a chain that touches neither stand can leave the hull only by this one.
    const auto is_in_hull = [&, way = glm::normalize(start.to - start.from)](Point point) {
        return cross(way, point - start.from) > joint_slack.units();
    };
    ++searches_;
    std::vector<Grid::Id> loose_ends;
    const auto reach = [&](Grid::Id id) {
        if (std::exchange(reached_in_[id], searches_) != searches_ &&
            stops_all_between(all_[id], eyes, targets)) {
            loose_ends.push_back(id);
        }
    };
    return grid_.any_near(start, {}, [&](Grid::Id first) {
        if (meets(all_[first], start)) {
            reach(first);
        }
        while (!loose_ends.empty()) {
            const Grid::Id id = loose_ends.back();
            loose_ends.pop_back();
            if (meets(all_[id], flanks.back())) {
                return true;
            }
            for (const Joint& joint : joints_of(id)) {
                if (is_in_hull(joint.at)) {
                    reach(joint.with);
                }
            }
        }
        return false;
    });
}

/// Whether it is clear of both stands, and blocks every line between their members that meets it. A line that
/// crosses the side of a wood or hill with neither end in it has gone right through.
bool Blockers::stops_all_between(const Blocker& blocker, const Stand& eyes, const Stand& targets) const {
    const int level = std::max(eyes.level, targets.level);
    const auto holds_some_of = [&](const Stand& stand) {
        return std::ranges::binary_search(stand.woods, blocker.source);
    };
    bool stops = true;
    switch (blocker.kind) {
    case Blocker::Kind::wall: break;
    case Blocker::Kind::wood: stops = !holds_some_of(eyes) && !holds_some_of(targets); break;
    case Blocker::Kind::hill: stops = conditions_.obstacles.hills[blocker.source].level > level; break;
    case Blocker::Kind::cloud:
    case Blocker::Kind::spoke:
        stops = !conditions_.overlooks(level, conditions_.smoke[blocker.source]);
        break;
    }
    return stops && !intrudes_on(blocker, eyes) && !intrudes_on(blocker, targets);
}

const std::vector<Blockers::Joint>& Blockers::joints_of(Grid::Id id) {
    if (joints_[id]) {
        return *joints_[id];
    }
    const Blocker& blocker = all_[id];
    std::vector<Joint>& joints = joints_[id].emplace();
    for (const Grid::Id other : close_to(blocker, grid_)) {
        if (const auto at = other == id ? std::nullopt : joint_between(blocker, all_[other])) {
            joints.push_back({other, *at});
        }
    }
    return joints;
}

} // namespace sandtable::spotting
