#include "engine/terrain/shading.hpp"

#include "engine/geometry/horizon.hpp"
#include "engine/geometry/passage.hpp"
#include "engine/terrain/thickets.hpp"

#include <functional>
#include <limits>
#include <map>

namespace sandtable {
namespace {

/// How far the straight legs that stand for round smoke may fall inside it.
constexpr double curve_error = 0.0005;

/// The side of a circle that faces the eye. It ends on the tangents, as any error there grows with distance.
Polygon facing_arc(Point eye, Point centre, double radius) {
    const Point to_eye = eye - centre;
    const double middle = std::atan2(to_eye.y, to_eye.x);
    const double half = std::acos(radius / glm::length(to_eye));
    const double half_step = std::acos(std::max(0.0, 1 - curve_error / radius));
    const int legs = std::max(2, static_cast<int>(std::ceil(half / half_step)));
    Polygon arc;
    for (int done = 0; done <= legs; ++done) {
        const double radians = middle - half + 2 * half * done / legs;
        arc.push_back(centre + Point(std::cos(radians), std::sin(radians)) * radius);
    }
    return arc;
}

Screens screens_of(std::span<const Area> smoke, Point eye) {
    std::vector<Segment> edges;
    const auto add = [&](const Segment& edge) { edges.push_back(edge); };
    for (const Area& cloud : smoke) {
        const Footprint ground = cloud.footprint();
        if (cloud.shape.form == Shape::Form::round) {
            for_each_segment(facing_arc(eye, cloud.at, ground.radius.units()), false, add);
        } else {
            for_each_segment(ground.core, true, add);
        }
    }
    return Screens(std::move(edges));
}

using Outlines = std::vector<Polygon>;

/// Sight goes into a wood or up a hill, and stops where it would come out again.
Screens far_edges_of(const Outlines& outlines, Point eye) {
    std::vector<Segment> edges;
    for (const Polygon& outline : outlines) {
        const std::vector<Segment> exits = exits_from(eye, outline);
        edges.insert(edges.end(), exits.begin(), exits.end());
    }
    return Screens(std::move(edges));
}

/// Unlike `united`, this keeps both lobes of an outline that crosses itself wherever another overlaps them.
Region ground_of(std::span<const Polygon> outlines) {
    if (outlines.size() <= 1) {
        return {{outlines.begin(), outlines.end()}};
    }
    const std::size_t half = outlines.size() / 2;
    return ground_of(outlines.first(half)) | ground_of(outlines.subspan(half));
}

Outlines woods_in(const Obstacles& obstacles, const Box& box) {
    Outlines woods;
    for (const Enclosure& wood : obstacles.woods) {
        if (wood.bounds.overlaps(box)) {
            woods.push_back(wood.outline);
        }
    }
    return woods;
}

/// The hills above a level, highest first.
std::map<int, Outlines, std::greater<>> contours_in(const Obstacles& obstacles, const Box& box, int above) {
    std::map<int, Outlines, std::greater<>> contours;
    for (const Enclosure& hill : obstacles.hills) {
        if (hill.level > above && hill.bounds.overlaps(box)) {
            contours[hill.level].push_back(hill.outline);
        }
    }
    return contours;
}

/// As far as hedges, crops and the wall that he lies behind let a man see.
Polygon thicket_horizon(const SightConditions& conditions, Point eye, const Box& within) {
    constexpr int rays = 720;
    const double farthest = glm::length(within.size()) + glm::length(eye - within.centre()) + 10;
    const double arm = arms_length(conditions).units();
    Polygon outline;
    for (int ray = 0; ray < rays; ++ray) {
        const Point along = heading(Angle(360.0 * ray / rays));
        const Segment line{eye, eye + along * farthest};
        if (const auto wall = wall_lain_behind(conditions, line)) {
            outline.push_back(wall->at);
        } else {
            const auto thick = thicket_on(conditions, line).blocks;
            outline.push_back(thick ? thick->at + along * arm : line.to);
        }
    }
    return outline;
}

} // namespace

Region visible_from(const SightConditions& conditions, Point eye, const Box& within) {
    const auto& [obstacles, smoke, rules, smoke_height, thickets, lying] = conditions;
    const auto hides_eye = [&](const Area& cloud) { return touches(cloud.footprint(), footprint_of(eye)); };
    if (std::ranges::any_of(smoke, hides_eye)) {
        return {};
    }
    Horizon horizon(eye, within);
    horizon.hide_behind(obstacles.index.solid);
    std::vector<Area> clouds(smoke.begin(), smoke.end());
    const auto hide_behind_smoke_above = [&](int level) {
        const auto tall = std::ranges::partition(
            clouds, [&](const Area& cloud) { return conditions.overlooks(level, cloud); });
        if (!tall.empty()) {
            horizon.hide_behind(screens_of({tall.begin(), tall.end()}, eye));
            clouds.erase(tall.begin(), tall.end());
        }
    };
    hide_behind_smoke_above(std::numeric_limits<int>::max());
    const Box in_view = bounds_of(horizon.outline());
    if (rules.woods_block) {
        horizon.hide_behind(far_edges_of(woods_in(obstacles, in_view), eye));
    }
    // High ground is hidden only by hills higher still, so each level is taken before it hides those below.
    Region heights;
    if (rules.hills_block) {
        for (const auto& [level, hills] : contours_in(obstacles, in_view, obstacles.level_at(eye))) {
            hide_behind_smoke_above(level);
            heights = heights | (ground_of(hills) & Region{{horizon.outline()}});
            horizon.hide_behind(far_edges_of(hills, eye));
        }
    }
    hide_behind_smoke_above(obstacles.level_at(eye));
    // Combining regions costs far more than finding a horizon, so it is done only where it changes something.
    Region seen{{horizon.outline()}};
    if (!heights.rings.empty()) {
        seen = seen | heights;
    }
    for (const Area& cloud : smoke_height ? smoke : smoke.first(0)) {
        seen = seen - Region{{outline_of(cloud.footprint())}};
    }
    if (thickets.hedges_block > 0 || thickets.lying_hides) {
        seen = seen & Region{{thicket_horizon(conditions, eye, within)}};
    }
    return within.grown(-Horizon::least_room).contains(eye) ? seen : seen & region_of(within);
}

} // namespace sandtable
