#pragma once

#include "engine/geometry/region.hpp"
#include "rules/table/view.hpp"

#include <map>

namespace sandtable {

/// What each side saw as a step began. Whether it sees a place can be changed only by those of its observers
/// who have come or gone.
class FogBefore {
public:
    /// One side's observers, and the places of the enemies that they did and did not see. Each list runs from
    /// west to east.
    struct Watch {
        std::vector<Point> eyes;
        std::vector<Point> seen;
        std::vector<Point> unseen;
    };

    explicit FogBefore(const Game& game);

    /// With fog on, marks each piece that no enemy has in sight as unseen; with it off, clears the marks.
    void update(Game& game) const;

private:
    Battlefield map_;
    std::vector<Area> smoke_;
    std::vector<Point> lying_;
    std::vector<Faction> sides_;
    Value options_;
    std::map<Side, Watch> watches_;
};

/// The same, working out every piece afresh.
void update_fog(Game& game);

/// The ground that is out of the viewer's sight: for the public, out of any side's. Empty with fog off,
/// and for the umpire.
Region fog_of(const View& view);

/// All of the table that one piece sees.
Region ground_seen_by(const View& view, const Piece& piece);

} // namespace sandtable
