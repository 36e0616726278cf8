#pragma once

#include "app/paper/rosters/drafts.hpp"

namespace sandtable::rosters {

/// The platoon game's. A roster replaces a platoon until its campaign is under way, and then only renames.
Columns platoon_columns();
std::vector<Group> platoons_of(const View& view);
Result<Draft> draft_platoons(const View& view, const Listing& listing, Side side);

} // namespace sandtable::rosters
