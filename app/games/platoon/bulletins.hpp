#pragma once

#include "app/scene/game_look.hpp"

namespace sandtable::platoon {

/// The briefing until something is on the table; then the result, and each step after it as it is taken.
std::optional<Bulletin> bulletin_for(const View& view);

} // namespace sandtable::platoon
