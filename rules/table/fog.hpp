#pragma once

#include "engine/geometry/region.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// Where a piece stands, and for whom: x, y and side. They sort from west to east.
using Post = std::tuple<double, double, Side>;

/// Who stood where as a step began. Whether a piece that has not moved is seen can be changed only by those
/// who have.
class FogBefore {
public:
    explicit FogBefore(const Game& game);

    /// With fog on, marks each piece that no enemy has in sight as unseen; with it off, clears the marks.
    void update(Game& game) const;

private:
    Battlefield map_;
    std::vector<Area> smoke_;
    Value options_;
    /// Each in order.
    std::vector<Post> observers_;
    std::vector<Post> seen_;
    std::vector<Post> unseen_;
};

/// The same, working out every piece afresh.
void update_fog(Game& game);

/// The ground that is out of the viewer's sight: for the public, out of either side's. Empty with fog off,
/// and for the umpire.
Region fog_of(const View& view);

/// All of the table that one piece sees.
Region ground_seen_by(const View& view, const Piece& piece);

} // namespace sandtable
