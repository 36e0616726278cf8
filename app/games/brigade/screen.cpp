#include "app/games/brigade/screen.hpp"

#include "app/games/brigade/map_art.hpp"
#include "app/games/brigade/slip.hpp"
#include "app/games/brigade/unit_art.hpp"
#include "app/ui/widgets/controls.hpp"

namespace sandtable::brigade {
namespace {

constexpr std::array<Shortcut, 6> umpire_keys{{{"P", "Print the new slips"},
                                               {"Space", "Run or pause the clock"},
                                               {"N", "Play 5 minutes"},
                                               {"Shift+N", "Run until you are needed"},
                                               {"Enter", "Give the order"},
                                               {"Backspace", "Drop the last point"}}};

void add_ground(Scene& scene, const State& state, Time time) {
    add_grid(scene, *state.table.map);
    add_wire(scene, state);
    add_lines(scene, state);
    add_shellfire(scene, state, time);
}

void add_present(Scene& scene, const View& view) {
    add_battle(scene, view, view.as<State>(), view.as<State>().now);
}

std::optional<Placard> placard_for_room(const View& view) {
    const auto& state = view.as<State>();
    if (state.screen == Screen::slip && state.posted) {
        Placard placard = placard_of(*state.posted);
        placard.footing += fmt::format(" It is now {}.", clock_face(state.now));
        return placard;
    }
    if (state.screen != Screen::clock) {
        return std::nullopt;
    }
    return Placard{state.now.day() > 1 ? fmt::format("{}, day {}", view.table().title, state.now.day())
                                       : view.table().title,
                   clock_face(state.now)};
}

/// The debrief takes its place.
std::optional<Bulletin> verdict_for_room(const View& view) {
    const auto& state = view.as<State>();
    return state.result && state.screen != Screen::truth ? std::optional(bulletin_of(*state.result))
                                                         : std::nullopt;
}

std::vector<Counter> time_of_day(const View& view) {
    return {{Side::neutral, to_text(view.as<State>().now), true}};
}

} // namespace

void describe_screen(GameDescriptor& game) {
    game.add_pieces = add_present;
    game.counters = time_of_day;
    game.tools = {make_orders_tool,  make_forces_tool,  make_plan_tool, make_fire_overlay_tool,
                  make_signals_tool, make_debrief_tool, make_grid_tool};
    game.turn_bar = make_clock_board;
    game.placard = placard_for_room;
    game.bulletin = verdict_for_room;
    game.shortcuts = umpire_keys;
}

void add_battle(Scene& scene, const View& view, const State& state, Time time) {
    if (is_out_of_date(view)) {
        add_belief(scene, state, time);
        return;
    }
    add_ground(scene, state, time);
    add_forces(scene, state, 1);
    add_carriers(scene, state);
}

void add_belief(Scene& scene, const State& known, Time time) {
    add_ground(scene, known, time);
    add_forces(scene, known, 0.5);
    add_reported(scene, known.messages, time);
}

bool choose_side(const View& view, Side& side) {
    if (is_umpire(view)) {
        return ui::choose(side, both_sides.size());
    }
    const Side own = view.viewer() == Viewer::blue ? Side::blue : Side::red;
    return std::exchange(side, own) != own;
}

bool is_for_the_room(const View& view) {
    if (view.viewer() == Viewer::everyone) {
        ui::text("This is what the room sees. Choose the umpire's view or a side's in the top bar.");
    }
    return view.viewer() == Viewer::everyone;
}

} // namespace sandtable::brigade
