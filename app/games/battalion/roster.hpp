#pragma once

#include "app/paper/rosters/drafts.hpp"

namespace sandtable::rosters {

/// The battalion game's: pieces, where an HQ's row also describes its battalion.
Columns battalion_columns(const View& view);
std::vector<Group> battalions_of(const View& view);
Result<Draft> draft_battalions(const View& view, const Listing& listing, Side side);

} // namespace sandtable::rosters
