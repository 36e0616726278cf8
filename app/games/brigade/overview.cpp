#include "app/games/brigade/overview.hpp"

#include "app/games/brigade/rows.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/projector/bulletin.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/hints.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/brigade/clock.hpp"
#include "rules/brigade/verdict.hpp"
#include "rules/catalogue.hpp"

namespace sandtable::brigade {
namespace {

void show_tip(ToolContext& context, const State& state) {
    const std::array<ui::Hint, 4> hints{
        {{"brigade-forces", state.units.empty(), "Press K to put a brigade on the map with one click."},
         {"brigade-plan", !state.begun,
          "Ctrl+P prints the players' packs. Drag from a company to draw its route. Press A for the fire "
          "plan, and N to start the clock."},
         {"brigade-umpire", state.begun && is_umpire(context.view()),
          "Shift+N runs on until you are needed. P prints the new slips, and S has each HQ's in-tray."},
         {"brigade-hq", is_out_of_date(context.view()),
          "Your counters stay where the battle began. The pins are where reports have placed them since."}}};
    ui::show_hint(context.settings, hints);
}

void show_losses(const State& state, Side side) {
    const auto [full, lost] = platoons_of(state, side);
    if (full > 0) {
        const Box line = ui::row(18);
        const std::string words = fmt::format("{} of {} platoons left", full - lost, full);
        ui::mark(words);
        ui::draw_side_shape(ui::slice(line, 0, 12).centre(), 5, side);
        ui::draw_text(ui::slice(line, 18, 190), words, colours::text, ui::frame().fonts.body);
        ui::draw_meter(ui::slice(line, 190, 0).grown(-ui::px(5)), 1 - static_cast<double>(lost) / full,
                       colours::of(side));
    }
}

void show_verdict(ToolContext& context, const BattleResult& result) {
    ui::title(result.headline(), colours::pale(result.winner));
    ui::text(result.why + ".");
    if (next_button(context.seat, "The debrief: what really happened")) {
        context.requests.wanted_tool = debrief_tool;
    }
    show_bulletin_switch(context, "the verdict");
}

} // namespace

void Overview::show_ending(ScreenSeat& seat) {
    const auto& state = seat.view().as<State>();
    const std::optional<Time> end = state.objectives.empty() ? std::nullopt : end_of_battle(state);
    if (!state.begun) {
        ui::note(victory_conditions(state.options));
        return;
    }
    const std::string label = end ? "It ends at " + to_text(*end) : "It has no set end";
    is_ending_ =
        is_ending_ != ui::button(label, {.width = ui::full_width, .icon = icons::flag, .flat = true});
    if (is_ending_) {
        ui::note(victory_conditions(state.options));
        command_button<State>(seat, "Stop now, and give the verdict", EndBattle());
    }
}

void Overview::show(ToolContext& context) {
    const View& view = context.view();
    const auto& state = view.as<State>();
    if (state.result) {
        show_verdict(context, *state.result);
        return;
    }
    const Hq* own = view.hq() ? find_piece(state.hqs, *view.hq()) : nullptr;
    ui::title(own ? own->label() : view.table().title);
    if (const std::string& briefing = own && own->briefing ? *own->briefing : view.table().briefing;
        !state.begun && !briefing.empty()) {
        ui::text(briefing);
    }
    show_tip(context, state);
    if (Time now = state.now; !state.begun && time_row(context.seat, "Clock starts at", now)) {
        context.seat.submit(command_of(SetClock{now}));
    }
    if (is_out_of_date(view)) {
        ui::note("Click a unit or an HQ to ask it for a report, or drag from it to send it forward. A calls "
                 "for fire.");
    } else if (state.begun) {
        show_standing(state);
    }
    show_ending(context.seat);
    if (is_umpire(view)) {
        real_dice_ = real_dice_ != ui::checkbox("Roll the next slice with real dice", real_dice_);
        if (auto command =
                real_dice_ ? prompt_.show("Play 5 minutes", view, command_of(Advance())) : std::nullopt) {
            context.seat.submit(std::move(*command));
        }
        rehearsal_.show(context);
    }
    if (!state.begun) {
        ui::note((*find_rulebook(State::name))->credit);
    }
}

void show_standing(const State& state) {
    for (const Side side : both_sides) {
        show_losses(state, side);
    }
    for (const Objective& objective : state.objectives) {
        const Box line = ui::row(14);
        const std::string fate = objective.taken ? "taken at " + to_text(*objective.taken) : "not taken";
        const Colour colour = objective.taken ? colours::good : colours::quiet;
        ui::mark(fmt::format("{}: {}", objective.label(), fate));
        ui::draw_text(ui::slice(line, 0, 150), objective.label(), colour, ui::frame().fonts.body);
        ui::draw_text(ui::slice(line, 150, -5), fate, colour, ui::frame().fonts.body, 1);
    }
}

} // namespace sandtable::brigade
