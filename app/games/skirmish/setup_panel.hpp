#pragma once

#include "app/games/skirmish/screen.hpp"

// The choices that come before a battle.

namespace sandtable::skirmish {

/// Who plays which side, and how well the computer does.
void show_players(ToolContext& context);
void show_table_choice(ToolContext& context);
/// Fog, and grenades by eye.
void show_secrecy(ScreenSeat& seat);

/// The `field` command for a campaign's battle, counted from 0: each ready table in turn, then generated
/// ones.
Value table_for_battle(std::size_t battle);

/// For a new table or new names.
int any_seed();

} // namespace sandtable::skirmish
