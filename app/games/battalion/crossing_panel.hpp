#pragma once

#include "app/games/battalion/screen.hpp"
#include "app/ui/widgets/dice_prompt.hpp"

namespace sandtable::battalion {

/// Those who have passed under a barrage or harassing fire, each with its odds, and the prompt for their
/// dice.
void show_crossing(ScreenSeat& seat, ui::DicePrompt& dice);
/// Numbers them on the map, in the order of the dice.
void add_crossers(const Staging& stage);

} // namespace sandtable::battalion
