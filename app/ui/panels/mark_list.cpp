#include "app/ui/panels/mark_list.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/marking.hpp"
#include "rules/table/measuring.hpp"
#include "rules/table/scenery.hpp"

namespace sandtable {
namespace {

std::string described(const Desk& desk, const Mark& mark) {
    if (mark.ring) {
        return fmt::format("{} of {} on {}", mark.ring->arc < 360 ? "Arc" : "Ring",
                           desk.units().text(mark.ring->range), desk.view().find(mark.ring->id)->label());
    }
    if (mark.laid) {
        return fmt::format("Template, {} {}", desk.units().text(mark.laid->stencil.length),
                           name_of(mark.laid->stencil.form));
    }
    const auto found = measure(desk.view(), mark.ruler.value_or(Ruler()));
    return "Ruler, " + desk.units().text(found ? found->length : Length());
}

} // namespace

void show_smoke(Desk& desk) {
    if (!desk.view().table().smoke.empty() && ui::button("Lift the smoke", {.width = ui::full_width})) {
        desk.submit(command_of(LiftSmoke{}));
    }
}

void show_marks(Desk& desk) {
    show_smoke(desk);
    const std::vector<Mark>& marks = desk.view().table().marks;
    if (marks.empty()) {
        return;
    }
    ui::heading("On the table");
    std::vector<Value> all;
    for (const Mark& mark : marks) {
        const ui::Scope scope(static_cast<std::size_t>(mark.number));
        all.push_back(command_of(Unpin{mark.number}));
        if (ui::button("Take it off", {.icon = icons::trash, .icon_only = true, .flat = true})) {
            desk.submit(all.back());
        }
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        ui::text(described(desk, mark));
    }
    if (marks.size() > 1 && ui::button("Take them all off", {.width = ui::full_width})) {
        desk.submit(as_one_step(std::move(all)));
    }
}

void show_allowance(Desk& desk) {
    if (ui::checkbox("Catch at an allowance", desk.allowance.has_value())) {
        desk.allowance = desk.allowance ? std::nullopt : std::optional(inches(6));
    }
    if (desk.allowance) {
        ui::length_row("Allowance", *desk.allowance, desk.units());
    }
}

void show_unit_choice(Desk& desk) {
    ui::choose(desk.settings().unit);
    if (desk.settings().unit >= Unit::metres) {
        ui::note(
            fmt::format("On the ground, at 1:{:.10g}. Options sets the scale.", desk.units().ground_scale));
    }
}

} // namespace sandtable
