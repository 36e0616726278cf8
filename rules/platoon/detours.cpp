#include "rules/platoon/detours.hpp"

#include "engine/geometry/region.hpp"

namespace sandtable::platoon {
namespace {

/// What can be climbed does not stop a man who is getting away.
Map impassable_part(Map map) {
    map.features.erase_if([](const Feature& feature) {
        return std::ranges::count(
                   std::array{Terrain::low_wall, Terrain::hedge, Terrain::fence, Terrain::wire},
                   feature.kind) > 0;
    });
    return map;
}

/// A route keeps its elbow room from any wall, so the wall round a zone stands that far inside it.
Map walled_off(Map map, std::span<const Footprint> zones) {
    constexpr Length chord_error{0.04};
    std::vector<Polygon> outlines;
    for (const Footprint& zone : zones) {
        outlines.push_back(outline_of(zone.grown(chord_error - elbow_room), chord_error));
    }
    for (Polygon ring : united(outlines).rings) {
        ring.push_back(ring.front());
        map.features.push_back({.kind = Terrain::wall, .points = std::move(ring), .width = Length(0.01)});
    }
    return map;
}

} // namespace

Detours::Detours(const Map& map, std::vector<Footprint> threatened)
    : threatened_(std::move(threatened)), ground_(impassable_part(map)),
      with_enemy_(walled_off(*ground_, threatened_)) {}

bool Detours::is_passable(const Segment& line) const {
    return route_between(ground_.index(), line.from, line.to, distance(line.from, line.to)).has_value();
}

std::optional<Route> Detours::between(Point from, Point to, Length limit) const {
    const auto is_threatened = [&](Point at) {
        return std::ranges::any_of(threatened_,
                                   [&](const Footprint& zone) { return touches(zone, footprint_of(at)); });
    };
    if (!within(distance(from, to), limit) || is_threatened(from) || is_threatened(to)) {
        return std::nullopt;
    }
    return route_between(with_enemy_.index(), from, to, limit);
}

} // namespace sandtable::platoon
