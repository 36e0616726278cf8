#include "app/ui/panels/mark_list.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/marking.hpp"
#include "rules/table/measuring.hpp"
#include "rules/table/scenery.hpp"

#include <cmath>

namespace sandtable {
namespace {

std::string described(const ScreenSeat& seat, const Mark& mark) {
    if (mark.ring) {
        return fmt::format("{} of {} on {}", mark.ring->arc < 360 ? "Arc" : "Ring",
                           seat.units().text(mark.ring->range), seat.view().find(mark.ring->id)->label());
    }
    if (mark.laid) {
        return fmt::format("Template, {} {}", seat.units().text(mark.laid->stencil.length),
                           name_of(mark.laid->stencil.form));
    }
    const auto found = measure(seat.view(), mark.ruler.value_or(Ruler()));
    return "Ruler, " + seat.units().text(found ? found->length : Length());
}

} // namespace

void show_smoke(ScreenSeat& seat) {
    if (!seat.view().table().smoke.empty() && ui::button("Lift the smoke", {.width = ui::full_width})) {
        seat.submit(command_of(LiftSmoke{}));
    }
}

void show_marks(ScreenSeat& seat) {
    show_smoke(seat);
    const std::vector<Mark>& marks = seat.view().table().marks;
    if (marks.empty()) {
        return;
    }
    ui::heading("On the table");
    std::vector<Value> all;
    for (const Mark& mark : marks) {
        const ui::Scope scope(static_cast<std::size_t>(mark.number));
        all.push_back(command_of(Unpin{mark.number}));
        if (ui::button("Take it off", {.icon = icons::trash, .icon_only = true, .flat = true})) {
            seat.submit(all.back());
        }
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        ui::text(described(seat, mark));
    }
    if (marks.size() > 1 && ui::button("Take them all off", {.width = ui::full_width})) {
        seat.submit(as_one_step(std::move(all)));
    }
}

void show_allowance(ToolContext& context) {
    if (ui::checkbox("Stop drags at a set distance", context.selection.allowance.has_value())) {
        context.selection.allowance = context.selection.allowance ? std::nullopt : std::optional(inches(6));
    }
    if (context.selection.allowance) {
        ui::length_row("Stop at", *context.selection.allowance, context.seat.units());
    }
}

void show_unit_choice(ToolContext& context) {
    ui::choose(context.settings.unit);
    if (context.settings.unit >= Unit::metres) {
        ui::note(fmt::format("On the ground, at 1:{}. Options sets the scale.",
                             fmt::group_digits(std::llround(context.seat.units().ground_scale))));
    }
}

} // namespace sandtable
