#pragma once

#include "app/games/battalion/descriptor.hpp"
#include "engine/dice/odds.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

inline constexpr ToolId turn_tool = "Turn";
inline constexpr ToolId forces_tool = "Forces";
inline constexpr ToolId artillery_tool = "Artillery";

std::unique_ptr<Tool> make_turn_tool();
std::unique_ptr<Tool> make_forces_tool();
std::unique_ptr<Tool> make_artillery_tool();
std::unique_ptr<TurnBar> make_card_board();

/// "Turn 3 of 8".
std::string turn_title(const State& state);
void show_hit_odds(const Odds<int>& odds);

inline const State& state_in(const ScreenSeat& seat) {
    return seat.view().as<State>();
}

} // namespace sandtable::battalion
