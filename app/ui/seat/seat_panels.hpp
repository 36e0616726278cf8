#pragma once

#include "app/ui/seat/screen_seat.hpp"

// How the screen passes from one player to the other, and to the host.

namespace sandtable {

/// At the top of the side panel: who sits here, and the way to hand over. With a host there is nothing,
/// unless the game is waiting for the other side.
void show_seat_strip(ScreenSeat& seat);

/// A dialog over the public view, while the seat has a curtain.
void show_curtain(ScreenSeat& seat);

/// A dialog, while the seat has an appeal.
void show_appeal(ScreenSeat& seat);

/// For the options: a host, or two players.
void show_hosting_choice(ScreenSeat& seat);

} // namespace sandtable
