#pragma once

#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

/// The weapon or aircraft, and for the older method, calibre and gunners. True if the player has changed one.
bool edit_guns(Guns& guns, const Options& options);

} // namespace sandtable::battalion
