#pragma once

#include "app/games/game_screen.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

GameScreen screen();

inline constexpr SDL_Keycode campaign_key = SDLK_j;
inline constexpr SDL_Keycode patrol_key = SDLK_a;
inline constexpr SDL_Keycode troops_key = SDLK_g;
inline constexpr SDL_Keycode withdrawal_key = SDLK_w;
inline constexpr SDL_Keycode platoons_key = SDLK_k;

std::unique_ptr<Tool> make_campaign_tool();
std::unique_ptr<Tool> make_patrol_tool();
std::unique_ptr<Tool> make_troops_tool();
std::unique_ptr<Tool> make_withdrawal_tool();
std::unique_ptr<Tool> make_platoons_tool();
std::unique_ptr<Board> make_tally_board();

inline const State& state_in(const Desk& desk) {
    return desk.view().as<State>();
}

inline bool is_at(const State& state, Stage stage) {
    return state.campaign && state.campaign->stage == stage;
}

/// False between a campaign's battles, when it shows why and the way back.
bool require_game(Desk& desk);
/// Buttons that give a side one of the ready platoons.
void show_presets(Desk& desk, Side side);

Preset jump_off_preset();
Colour colour_of(Fate fate);
/// "Turn 3 of 17".
std::string turn_text(const Campaign& campaign);

} // namespace sandtable::platoon
