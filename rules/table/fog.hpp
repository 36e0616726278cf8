#pragma once

#include "engine/geometry/region.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// With fog on, marks each piece that no enemy has in sight as unseen; with it off, clears the marks.
void update_fog(Game& game);

/// The ground that is out of the viewer's sight: for the public, out of either side's. Empty with fog off,
/// and for the umpire.
Region fog_of(const View& view);

/// All of the table that one piece sees.
Region ground_seen_by(const View& view, const Piece& piece);

} // namespace sandtable
