#pragma once

#include "engine/data/lazy.hpp"
#include "engine/data/shared.hpp"
#include "engine/geometry/screens.hpp"
#include "engine/geometry/shape.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable {

namespace routing {
class Corners;
class Footing;
class Network;
} // namespace routing

/// One straight leg of something that stands on the table.
struct Barrier {
    Segment line;
    Terrain kind = Terrain::wall;
};

constexpr bool is_climbable(Terrain kind) {
    return kind == Terrain::hedge || kind == Terrain::low_wall || kind == Terrain::fence ||
           kind == Terrain::wire;
}

struct Enclosure {
    Polygon outline;
    Box bounds;
    Terrain kind = Terrain::woods;
    int level = 0;
    bool is_bunker = false;

    /// The edge counts as inside.
    bool holds(Point point) const;
};

struct Hollow {
    Footprint ground;
    Terrain kind = Terrain::crater;
};

/// A map sorted by what each part does to sight and to a man on foot.
struct Obstacles {
    explicit Obstacles(const Map& map);

    /// Walls, the sides of buildings and ruins, and shut doors, with open doors and windows cut out.
    std::vector<Barrier> solid;
    /// Hedges, low walls and windows.
    std::vector<Barrier> low;
    std::vector<Enclosure> woods;
    std::vector<Enclosure> hills;
    /// Buildings and ruins.
    std::vector<Enclosure> rooms;
    /// Woods, crops, scrub and the like.
    std::vector<Enclosure> growth;
    /// Craters and the legs of trenches.
    std::vector<Hollow> hollows;
    /// Hedges, low walls, fences and wire, with open doors cut out as gates.
    std::vector<Barrier> climbable;
    std::vector<Enclosure> ponds;
    Box table;

    /// Where on the table the members of each list are.
    struct Index {
        Screens solid;
        Grid low;
        Grid woods;
        Grid hills;
        Grid rooms;
        Grid growth;
        Grid hollows;
    };
    Index index;

    /// What only routes need, which sight does not pay for.
    Lazy<routing::Footing> footing;
    Lazy<routing::Corners> corners;
    Lazy<routing::Network> network;

    /// In contours above the table.
    int level_at(Point point) const;
};

using Battlefield = Shared<Map, Obstacles>;

} // namespace sandtable
