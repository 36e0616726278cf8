#include "app/games/battalion/test_panel.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "engine/dice/odds.hpp"

namespace sandtable::battalion {
namespace {

/// The ladder of dice, with the one that it starts from ringed and the one that it rolls lit.
void show_ladder(const Trial& trial) {
    const Box strip = ui::row(24);
    const auto [low, high] = std::minmax({static_cast<int>(trial.command), static_cast<int>(trial.die())});
    const int shown = std::max(7, high - low + 1);
    const int first =
        std::clamp((low + high + 1 - shown) / 2, 0, static_cast<int>(enum_names<CommandDie>.size()) - shown);
    const double width = strip.size().x / ui::frame().scale / shown;
    for (int place = 0; place < shown; ++place) {
        const auto die = static_cast<CommandDie>(first + place);
        const Box box = ui::slice(strip, width * place, std::max(1.0, width * (place + 1) - 2));
        ui::draw_plate(box, die == trial.die() ? colours::brass : colours::backdrop,
                       die == trial.command ? colours::text : colours::none);
        ui::draw_text(box, name_of(die), die == trial.die() ? colours::ink : colours::quiet,
                      ui::frame().fonts.small, 0.5);
    }
}

} // namespace

void TestPanel::show(ToolContext& context, const Unit& unit) {
    const State& state = state_in(context.seat);
    if (static_cast<const Unit&>(order_) != unit) {
        order_ = {unit};
        trial_.reset();
    }
    if (!trial_ || trial_->first != context.seat.revision()) {
        const auto test = check(state, order_);
        if (!test) {
            ui::problem(test.error().reason);
            return;
        }
        trial_ = {context.seat.revision(), test->trial};
    }
    const Trial trial = trial_->second;
    const auto done = [this] { order_ = {}; };
    ui::text(called(state, unit) + " tests", colours::pale(find_battalion(state, unit.battalion)->side),
             ui::frame().fonts.strong);
    show_ladder(trial);
    ui::note(trial.stepping().text());
    ui::text(fmt::format("Its {} must beat {}. The chance that it holds is {}. If not, it {}.",
                         name_of(trial.die()), trial.lost, percent(chance_to_pass(state, trial)),
                         spoken(name_of(trial.failure(state.options)))));
    if (auto command = dice_.show("Test", context.view(), command_of(order_))) {
        context.seat.submit(std::move(*command), done);
    }
    const ui::Compact compact;
    Form form = form_of<Circumstances>();
    std::erase_if(form, [&](const FormField& field) {
        return !state.options.full_discipline && field.key.starts_with("cannot");
    });
    if (const Value change = ui::edit_form(form, encode(trial.circumstances)); !change.is_null()) {
        order_.circumstances.merge(change);
        trial_.reset();
        context.requests.is_waiting = true;
    }
    if (ui::button("It need not test", {.width = ui::full_width, .tip = "The host's ruling"})) {
        context.seat.submit(command_of(TestDiscipline{unit, {}, true}), done);
    }
}

} // namespace sandtable::battalion
