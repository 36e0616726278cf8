#pragma once

#include "app/games/free/screen.hpp"

namespace sandtable::free_table {

/// Its place on the track, between buttons that move it.
void show_place(ScreenSeat& seat, const TrackKind& track, Side side);
/// How wide that is.
float place_width(const TrackKind& track);

} // namespace sandtable::free_table
