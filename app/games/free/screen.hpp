#pragma once

#include "app/ui/game_descriptor.hpp"
#include "rules/free/state.hpp"

namespace sandtable::free_table {

inline constexpr ToolId game_tool = "Game";
inline constexpr ToolId forces_tool = "Forces";

inline const State& state_in(const ScreenSeat& seat) {
    return seat.view().as<State>();
}

std::unique_ptr<Tool> make_unit_tool();
std::unique_ptr<Tool> make_forces_tool();
std::unique_ptr<Tool> make_game_tool();
std::unique_ptr<TurnBar> make_turn_strip();

void add_units(Scene& scene, const View& view);
/// "Pins 2 · Fire". A counter that is drawn as boxes is left out, unless it is asked for.
std::string counters_text(const State& state, const Stats& counters, bool with_boxes = false);
/// "8 figures · 80 points".
std::string strength_text(const State& state, const Company& company);
/// "Riflemen 3". Only units that everybody can see are counted, and a secret one goes by its leader's id.
std::string next_name(const State& state, std::string_view like, const PieceId& leader, bool is_secret);
std::vector<Counter> tracks_for_the_room(const View& view);
std::optional<Bulletin> result_for_the_room(const View& view);

} // namespace sandtable::free_table
