#include "engine/geometry/horizon.hpp"
#include "engine/terrain/routing/detours.hpp"
#include "engine/terrain/routing/footholds.hpp"

namespace sandtable {
namespace {

/// Elbow room is drawn this much too small, so that a man who brushes past a barrier is clearly outside it.
constexpr Length shrinkage{2 * Horizon::least_room};

void add_sides(std::vector<Segment>& sides, const Polygon& outline) {
    for_each_segment(outline, true, [&](const Segment& side) { sides.push_back(side); });
}

Polygon outline_round(const Segment& line, Length room) {
    return outline_of(footprint_of(line).grown(std::max(room - shrinkage, Length())));
}

/// Where straight steps lead: what could be seen if the elbow room round each barrier were solid.
Polygon fan_from(Point at, Length limit, const Screens& screens) {
    const Footprint disc = footprint_of(at).grown(limit);
    std::vector<Segment> rim;
    add_sides(rim, outline_of(disc));
    Horizon horizon(at, disc.bounds());
    horizon.hide_behind(Screens(std::move(rim)));
    horizon.hide_behind(screens);
    return horizon.outline();
}

/// The straight steps of one who has no room where he is, and so keeps only the room that he has.
Region cramped_fan(const Obstacles& obstacles, Point from, Length limit, std::span<const Barrier> barriers) {
    const bool wades = routing::footing_of(obstacles).is_in_water(from);
    std::vector<Segment> sides;
    std::vector<Polygon> no_room;
    for (const auto& [line, kind] : barriers) {
        no_room.push_back(outline_round(line, elbow_room));
        if (!stands_on(from, line) && (!wades || kind != Terrain::water)) {
            add_sides(sides,
                      outline_round(line, std::min(elbow_room, distance(from, nearest_on(line, from)))));
        }
    }
    if (wades) {
        for (const Enclosure& pond : obstacles.ponds) {
            no_room.push_back(pond.outline);
        }
    }
    return Region{{fan_from(from, limit, Screens(std::move(sides)))}} - united(no_room);
}

} // namespace

Region ground_within(const Obstacles& obstacles, Point from, Length limit) {
    if (limit <= shrinkage) {
        return {};
    }
    const routing::Footing& footing = routing::footing_of(obstacles);
    std::vector<Barrier> barriers;
    std::vector<Segment> sides;
    for (const Grid::Id id : footing.grid().near({from, from}, limit + elbow_room)) {
        const Barrier& barrier = footing.barriers()[id];
        if (within(distance(from, nearest_on(barrier.line, from)), limit + elbow_room)) {
            barriers.push_back(barrier);
            add_sides(sides, outline_round(barrier.line, elbow_room));
        }
    }
    const Screens screens(std::move(sides));

    std::vector<Polygon> fans;
    for (const Point start : routing::ways_out(footing, from, limit)) {
        const Length left = limit - distance(from, start);
        for (const auto& [at, walked] : routing::arrivals_within(obstacles, start, left)) {
            if (left - walked > shrinkage) {
                fans.push_back(fan_from(at, left - walked, screens));
            }
        }
    }
    Region ground = united(fans);
    if (!footing.has_room(from)) {
        ground = ground | cramped_fan(obstacles, from, limit, barriers);
    }
    return ground & region_of(obstacles.table);
}

} // namespace sandtable
