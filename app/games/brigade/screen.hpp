#pragma once

#include "app/games/brigade/descriptor.hpp"
#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

inline constexpr ToolId signals_tool = "Signals";
inline constexpr ToolId debrief_tool = "Debrief";

std::unique_ptr<Tool> make_orders_tool();
std::unique_ptr<Tool> make_forces_tool();
std::unique_ptr<Tool> make_plan_tool();
std::unique_ptr<Tool> make_fire_overlay_tool();
std::unique_ptr<Tool> make_signals_tool();
std::unique_ptr<Tool> make_debrief_tool();
std::unique_ptr<Tool> make_grid_tool();
std::unique_ptr<TurnBar> make_clock_board();

/// The whole map, with the shoots that fall at `time`.
void add_battle(Scene& scene, const View& view, const State& state, Time time);

/// The same as an HQ believes it to be: its forces faint where they began, and a pin for each report.
void add_belief(Scene& scene, const State& known, Time time);

inline bool is_umpire(const View& view) {
    return view.viewer() == Viewer::umpire;
}

/// A side's view holds its forces as the battle began, which is not where they are.
inline bool is_out_of_date(const View& view) {
    return view.as<State>().begun && (view.viewer() == Viewer::red || view.viewer() == Viewer::blue);
}

/// The umpire chooses a side; anyone else has his own.
bool choose_side(const View& view, Side& side);

/// Says so, if there is nothing for a tool to do in this view.
bool is_for_the_room(const View& view);

} // namespace sandtable::brigade
