#include "app/games/free/track_controls.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/frame.hpp"
#include "rules/free/turn.hpp"

namespace sandtable::free_table {

void show_place(ScreenSeat& seat, const TrackKind& track, Side side) {
    const State& state = state_in(seat);
    const std::string label =
        side == Side::neutral ? track.name : fmt::format("{}'s {}", title_of(state.table, side), track.name);
    const ui::Scope scope(name_of(side));
    int place = place_on(state, track, side);
    if (!track.steps.empty()) {
        const std::vector<std::string_view> steps(track.steps.begin(), track.steps.end());
        if (const auto picked = ui::dropdown(label, steps, place, place_width(track))) {
            seat.submit(command_of(SetTrack{track.name, side, steps[*picked]}));
        }
    } else if (ui::signed_count_field(label, place, highest_count, place_width(track))) {
        seat.submit(command_of(SetTrack{track.name, side, place}));
    }
}

float place_width(const TrackKind& track) {
    return ui::px(track.steps.empty() ? 88 : 112);
}

} // namespace sandtable::free_table
