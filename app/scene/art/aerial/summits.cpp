#include "app/scene/art/aerial/summits.hpp"

namespace sandtable::art::aerial {
namespace {

Point farthest_corner(const Outline& outline, Point from) {
    return std::ranges::max(outline.legs(), {}, [&](const Leg& leg) { return glm::distance(leg.from, from); })
        .from;
}

} // namespace

Summits::Summits(const Map& map, double metres_to_a_unit) {
    for (const Feature& feature : map.features) {
        if (feature.kind == Terrain::hill && !feature.points.empty()) {
            places_.push_back(bounds_of(feature.points).centre() * metres_to_a_unit);
        }
    }
}

Point Summits::fall_of(const Outline& slope) const {
    const Point middle = slope.bounds().centre();
    const Point end = farthest_corner(slope, middle);
    const Point across = right_of(leg_between(end, farthest_corner(slope, end)).direction);
    const auto nearest =
        std::ranges::min_element(places_, {}, [&](Point at) { return glm::distance(at, middle); });
    const Point away = nearest == places_.end() ? Point(0, -1) : middle - *nearest;
    return glm::dot(across, away) < 0 ? -across : across;
}

} // namespace sandtable::art::aerial
