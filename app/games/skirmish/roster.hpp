#pragma once

#include "app/paper/rosters/drafts.hpp"

namespace sandtable::rosters {

/// A skirmish campaign's two platoons. Their strength is fixed, so a roster changes names and CE.
Columns soldier_columns();
std::vector<Group> soldiers_of(const View& view);
Result<Draft> draft_soldiers(const View& view, const Listing& listing, Side side);

} // namespace sandtable::rosters
