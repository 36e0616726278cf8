#include "engine/terrain/landmarks.hpp"

#include "engine/data/text.hpp"

#include <cmath>

namespace sandtable {
namespace {

/// How much nearer than it is a thing seems, for being easy to pick out. None if it is no landmark.
std::optional<Length> prominence_of(Terrain kind) {
    switch (kind) {
    case Terrain::door: return inches(1.5);
    case Terrain::building:
    case Terrain::ruin:
    case Terrain::water: return inches(0.7);
    case Terrain::wall:
    case Terrain::low_wall:
    case Terrain::hedge:
    case Terrain::fence:
    case Terrain::wire:
    case Terrain::trench:
    case Terrain::tree:
    case Terrain::crater: return inches(0.3);
    case Terrain::woods:
    case Terrain::orchard:
    case Terrain::palms:
    case Terrain::wheat:
    case Terrain::scrub:
    case Terrain::rocks:
    case Terrain::hill: return inches(-0.7);
    default: return std::nullopt;
    }
}

std::string called(const Feature& feature) {
    if (feature.name && !feature.name->empty()) {
        return feature.name->starts_with("The ") ? "the " + feature.name->substr(4) : *feature.name;
    }
    switch (feature.kind) {
    case Terrain::building: return feature.bunker.value_or(false) ? "the bunker" : "the house";
    case Terrain::water: return "the pond";
    case Terrain::woods: return "the wood";
    default: return "the " + spoken(name_of(feature.kind));
    }
}

std::string door_called(const Map& map, const Feature& door) {
    for (const Feature& room : map.features) {
        if ((room.kind == Terrain::building || room.kind == Terrain::ruin) &&
            distance_from(room, door.points.front()) < inches(0.2)) {
            const std::string name = called(room);
            return name.starts_with("the ") ? name + " door" : "the door of " + name;
        }
    }
    return "the gate";
}

const Feature* feature_near(const Map& map, Point at, Length reach) {
    const Feature* best = nullptr;
    Length least;
    for (const Feature& feature : map.features) {
        const std::optional<Length> prominence = prominence_of(feature.kind);
        if (const Length away = prominence ? distance_from(feature, at) : Length();
            prominence && away <= reach && (!best || away - *prominence < least)) {
            best = &feature;
            least = away - *prominence;
        }
    }
    return best;
}

std::string landmark_of(const Map& map, const Feature& feature) {
    return feature.kind == Terrain::door && !feature.name ? door_called(map, feature) : called(feature);
}

} // namespace

Length distance_from(const Feature& feature, Point at) {
    const Extent extent = extent_of(feature.kind);
    Length nearest = distance(feature.points.front(), at);
    if (extent == Extent::spots) {
        for (const Point spot : feature.points) {
            nearest = std::min(nearest, distance(spot, at));
        }
        return nearest;
    }
    for_each_segment(feature.points, extent == Extent::area, [&](const Segment& leg) {
        nearest = std::min(nearest, distance(nearest_on(leg, at), at));
    });
    return extent == Extent::area && encloses(feature.points, at) ? Length() : nearest;
}

std::optional<std::string> landmark_near(const Map& map, Point at, Length reach) {
    const Feature* feature = feature_near(map, at, reach);
    return feature ? std::optional(landmark_of(map, *feature)) : std::nullopt;
}

std::string way_in_words(const Map& map, const Segment& step) {
    const Angle course = bearing(step.from, step.to);
    for (const int beyond : {0, 2, 4, 7, 10}) {
        const Point ahead = step.to + heading(course) * static_cast<double>(beyond);
        const Feature* feature = feature_near(map, ahead, inches(1 + beyond / 8.0));
        // Not what he is leaving, or is only going along.
        if (feature && distance_from(*feature, step.to) + inches(0.3) < distance_from(*feature, step.from)) {
            return (beyond == 0 ? "to " : "toward ") + landmark_of(map, *feature);
        }
    }
    constexpr auto edges =
        names("top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left");
    return fmt::format("toward the {}", edges[std::lround(course.degrees() / 45) % edges.size()]);
}

} // namespace sandtable
