#pragma once

#include "app/scene/art/outline.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable::art::aerial {

/// The middles of all a map's hills, in view or not, which tell the way that a slope falls.
class Summits {
public:
    Summits(const Map& map, double metres_to_a_unit);

    /// Across the slope's length and away from the nearest hill; with no hill, towards the top of the map.
    Point fall_of(const Outline& slope) const;

private:
    std::vector<Point> places_;
};

} // namespace sandtable::art::aerial
