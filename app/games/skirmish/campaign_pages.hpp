#pragma once

#include "app/games/skirmish/screen.hpp"

// The campaign's records, each in the place of the map.

namespace sandtable::skirmish {

/// Both platoons side by side. Gives the man clicked.
std::optional<PieceId> show_rosters(const Campaign& campaign, const std::optional<PieceId>& chosen);
void show_roll_of_honour(const Campaign& campaign);
void show_story(const Campaign& campaign);

} // namespace sandtable::skirmish
