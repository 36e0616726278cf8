#include "app/games/brigade/overview.hpp"

#include "app/games/brigade/rows.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/hints.hpp"
#include "rules/brigade/clock.hpp"
#include "rules/catalogue.hpp"

namespace sandtable::brigade {
namespace {

void show_tip(ToolContext& context, const State& state) {
    const std::array<ui::Hint, 4> hints{
        {{"brigade-forces", state.units.empty(), "Press K to put a brigade on the map with one click."},
         {"brigade-plan", !state.begun,
          "Drag from a company or its HQ to draw a route. A has the fire plan. N starts the clock."},
         {"brigade-umpire", state.begun && is_umpire(context.view()),
          "Shift+N runs on until you are needed. S has each HQ's in-tray, and F the weight of fire."},
         {"brigade-hq", is_out_of_date(context.view()),
          "Your counters stay where the battle began. The pins are where reports have placed them since."}}};
    ui::show_hint(context.settings, hints);
}

void show_losses(const State& state, Side side) {
    int full = 0;
    int lost = 0;
    for (const Unit& unit : state.units) {
        if (unit.side == side && unit.kind == Unit::Kind::company) {
            full += unit.full_strength();
            lost += unit.lost;
        }
    }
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

} // namespace

void Overview::show(ToolContext& context) {
    const View& view = context.view();
    const auto& state = view.as<State>();
    ui::title(view.table().title);
    if (!state.begun && !view.table().briefing.empty()) {
        ui::text(view.table().briefing);
    }
    show_tip(context, state);
    if (Time now = state.now; !state.begun && time_row(context.seat, "Clock starts at", now)) {
        context.seat.submit(command_of(SetClock{now}));
    }
    if (is_out_of_date(view)) {
        ui::note("Drag from a unit or an HQ to send it an order. A calls for fire. When you have done, W "
                 "shows what really happened.");
    } else if (state.begun) {
        show_standing(state);
    }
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
