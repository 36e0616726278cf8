#pragma once

#include "app/games/skirmish/screen.hpp"

// The choices that come before a battle.

namespace sandtable::skirmish {

/// Who plays which side, and how well the computer does.
void show_players(ToolContext& context);
void show_table_choice(ToolContext& context);
void show_mission_choice(ScreenSeat& seat);
/// The mission, as orders for the side whose view it is.
void show_briefing(const View& view);
/// Fog, and grenades by eye.
void show_secrecy(ScreenSeat& seat);

/// Fresh patrols, on the next ready table or a generated one, with the next mission and the other side
/// attacking.
void set_another_battle(ToolContext& context);

/// For a new table or new names.
int any_seed();

} // namespace sandtable::skirmish
