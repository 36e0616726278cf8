#pragma once

#include "engine/data/shared.hpp"
#include "engine/geometry/screens.hpp"
#include "engine/geometry/shape.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable {

/// One straight leg of something that stands on the table.
struct Barrier {
    Segment line;
    Terrain kind = Terrain::wall;
};

struct Enclosure {
    Polygon outline;
    Box bounds;
    Terrain kind = Terrain::woods;
    int level = 0;

    /// The edge counts as inside.
    bool holds(Point point) const;
};

struct Hollow {
    Footprint ground;
    Terrain kind = Terrain::crater;
};

/// A map sorted by what each part does to sight.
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

    /// In contours above the table.
    int level_at(Point point) const;
};

using Battlefield = Shared<Map, Obstacles>;

} // namespace sandtable
