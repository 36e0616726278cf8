#pragma once

#include "app/paper/rosters/drafts.hpp"
#include "app/paper/rosters/roster.hpp"

namespace sandtable::free_table {

// Units in a roster. Rows with the same Unit are one; so are the figures of a row with a count. Every column
// that is not a piece's is on the card.

Result<rosters::Draft> draft_units(const View& view, const rosters::Listing& listing, Side side);
/// A unit's card is on its leader's row.
std::vector<rosters::Group> units_of(const View& view);

} // namespace sandtable::free_table
