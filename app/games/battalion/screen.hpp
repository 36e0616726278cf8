#pragma once

#include "app/games/game_screen.hpp"
#include "engine/dice/odds.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

GameScreen screen();

inline constexpr SDL_Keycode turn_key = SDLK_j;
inline constexpr SDL_Keycode forces_key = SDLK_k;
inline constexpr SDL_Keycode artillery_key = SDLK_a;

std::unique_ptr<Tool> make_turn_tool();
std::unique_ptr<Tool> make_forces_tool();
std::unique_ptr<Tool> make_artillery_tool();
std::unique_ptr<Board> make_card_board();

void show_hit_odds(const Odds<int>& odds);

inline const State& state_in(const Desk& desk) {
    return desk.view().as<State>();
}

} // namespace sandtable::battalion
