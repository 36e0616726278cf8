#include "app/games/battalion/ending_panel.hpp"

#include "app/games/battalion/screen.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/projector/bulletin.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "rules/battalion/victory.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::battalion {

void show_terms(ScreenSeat& seat) {
    const Options& options = state_in(seat).options;
    const ui::Compact compact;
    if (int turns = options.turn_limit; ui::count_row("Turns", turns, 0, 999)) {
        seat.submit(options_command(Value().set("turn_limit", turns)));
    }
    ui::row_label("Battle");
    if (const auto clicked = ui::dropdown("Battle", names("Red attacks", "Blue attacks", "a meeting"),
                                          static_cast<std::size_t>(options.attacker))) {
        seat.submit(options_command(Value().set("attacker", encode(static_cast<Side>(*clicked)))));
    }
    if (ui::checkbox("Both know the objectives", options.open_objectives)) {
        seat.submit(options_command(Value().set("open_objectives", !options.open_objectives)));
    }
    ui::note(victory_conditions(options));
}

void show_early_ending(ScreenSeat& seat, bool& is_open) {
    is_open = is_open != ui::button(is_open ? "Play on" : "How to win, or stop",
                                    {.width = ui::full_width, .flat = true});
    if (!is_open) {
        return;
    }
    ui::note(victory_conditions(state_in(seat).options));
    for (const Side side : both_sides) {
        if (!are_enemies(side, seat.side())) {
            command_button<State>(seat, fmt::format("{} gives up", title_of(side)), EndBattle{side});
        }
    }
    command_button<State>(seat, "Stop, and see who has won", EndBattle());
}

void show_result(ToolContext& context) {
    const BattleResult& result = *state_in(context.seat).result;
    ui::title(result.headline(), colours::pale(result.winner));
    ui::text(result.why + ".");
    show_bulletin_switch(context, "the result");
    command_button<State>(context.seat, "Play on regardless", PlayOn());
}

} // namespace sandtable::battalion
