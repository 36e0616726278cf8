#include "rules/battalion/going.hpp"

namespace sandtable::battalion {
namespace {

bool is_impassable(Terrain kind) {
    return kind == Terrain::water || kind == Terrain::wall;
}

bool is_wooded(Terrain kind) {
    return kind == Terrain::woods || kind == Terrain::orchard || kind == Terrain::palms;
}

} // namespace

Cover cover_at(const State& state, Point at) {
    const Obstacles& ground = state.table.map.index();
    const Options& options = state.options;
    Cover best = Cover::open;
    const auto take = [&](bool applies, Cover cover) { best = applies ? std::max(best, cover) : best; };
    for (const Grid::Id id : ground.index.rooms.at(at)) {
        take(ground.rooms[id].holds(at),
             ground.rooms[id].is_bunker ? options.in_bunkers : options.in_buildings);
    }
    for (const Grid::Id id : ground.index.growth.at(at)) {
        const Enclosure& growth = ground.growth[id];
        take((is_wooded(growth.kind) || growth.kind == Terrain::rocks) && growth.holds(at), options.in_woods);
    }
    for (const Grid::Id id : ground.index.hollows.at(at)) {
        const Hollow& hollow = ground.hollows[id];
        take(touches(hollow.ground, footprint_of(at)),
             is_trench(hollow.kind) ? options.in_trenches : options.in_woods);
    }
    return best;
}

std::vector<Point> posts_of(const State& state, const Element& element) {
    constexpr double clear_of_wall = 0.05;
    const Obstacles& ground = state.table.map.index();
    std::vector<Point> posts{element.at};
    for (const Grid::Id id : ground.index.rooms.at(element.at)) {
        const Enclosure& room = ground.rooms[id];
        for_each_segment(room.holds(element.at) ? room.outline : Polygon(), true, [&](const Segment& wall) {
            const Point nearest = gap_between(footprint_of(element.at), footprint_of(wall)).span.to;
            posts.push_back(nearest + heading(bearing(room.bounds.centre(), nearest)) * clear_of_wall);
        });
    }
    return posts;
}

std::vector<Segment> patrol_limits(const Map& map, bool for_vehicles, const Box& ground) {
    std::vector<Segment> limits;
    for (const Feature& feature : map.features) {
        const bool obscures =
            is_wooded(feature.kind) || feature.kind == Terrain::building || feature.kind == Terrain::ruin;
        if ((is_impassable(feature.kind) || feature.kind == Terrain::wire || (for_vehicles && obscures)) &&
            bounds_of(feature.points).overlaps(ground)) {
            for_each_segment(feature.points, extent_of(feature.kind) == Extent::area,
                             [&](const Segment& edge) { limits.push_back(edge); });
        }
    }
    return limits;
}

Battlefield going_of(const Map& map) {
    Map going{.size = map.size};
    std::ranges::copy_if(map.features, std::back_inserter(going.features),
                         [](const Feature& feature) { return is_impassable(feature.kind); });
    return going;
}

} // namespace sandtable::battalion
