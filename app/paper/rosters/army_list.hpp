#pragma once

#include "app/paper/rosters/listing.hpp"

namespace sandtable::rosters {

/// A BattleScribe roster, zipped or not, as a row for each kind of model. None if the bytes are something
/// else.
std::optional<Result<RosterFile>> army_list_in(std::string_view bytes);

} // namespace sandtable::rosters
