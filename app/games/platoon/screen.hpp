#pragma once

#include "app/games/platoon/descriptor.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

inline constexpr ToolId campaign_tool = "Campaign";
inline constexpr ToolId patrol_tool = "Patrol";
inline constexpr ToolId troops_tool = "Troops";
inline constexpr ToolId withdrawal_tool = "Withdraw";
inline constexpr ToolId platoons_tool = "Platoons";

/// A Force Morale track is drawn at least this long.
inline constexpr int usual_morale_track = 11;

std::unique_ptr<Tool> make_campaign_tool();
std::unique_ptr<Tool> make_patrol_tool();
std::unique_ptr<Tool> make_troops_tool();
std::unique_ptr<Tool> make_withdrawal_tool();
std::unique_ptr<Tool> make_platoons_tool();
std::unique_ptr<TurnBar> make_tally_board();

inline const State& state_in(const ScreenSeat& seat) {
    return seat.view().as<State>();
}

inline bool is_at(const State& state, Stage stage) {
    return state.campaign && state.campaign->stage == stage;
}

/// False between a campaign's battles, when it shows why and the way back.
bool require_game(ToolContext& context);
/// Buttons that give a side one of the ready platoons.
void show_presets(ScreenSeat& seat, Side side);

Preset jump_off_preset();
Colour colour_of(Fate fate);
/// "Turn 3 of 17".
std::string turn_text(const Campaign& campaign);
/// "Turn 2: Red's phase". That is a turn of the battle.
std::string phase_text(const Phase& phase);

} // namespace sandtable::platoon
