#pragma once

#include "rules/platoon/roster.hpp"

namespace sandtable::platoon {

/// A nation's usual rifle platoon of 1944, with no names.
Platoon preset_platoon(Nation nation);

/// "British".
std::string_view title_of(Nation nation);

} // namespace sandtable::platoon
