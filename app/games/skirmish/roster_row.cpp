#include "app/games/skirmish/roster_row.hpp"

#include "app/ui/widgets/gauges.hpp"

namespace sandtable::skirmish {

RosterRow show_roster_row(const Soldier& soldier, bool chosen) {
    const ui::Scope scope(soldier.id.text);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::px(1)});
    if (soldier.rank == Rank::sergeant) {
        ui::gap(7);
    }
    const bool clicked =
        ImGui::InvisibleButton("row", {std::max(1.0F, ImGui::GetContentRegionAvail().x), ui::px(22)});
    ImGui::PopStyleVar();
    ui::mark(soldier.name);
    const Box box = ui::last_box();
    if (chosen || ImGui::IsItemHovered()) {
        ui::draw_plate(box, ImGui::IsItemHovered() ? colours::hovered : colours::raised);
    }
    const ui::Fonts& fonts = ui::frame().fonts;
    ui::draw_text(ui::slice(box, 8, 122), soldier.name,
                  soldier.is_dead() ? colours::quiet.faded(0.7) : colours::text,
                  chosen ? fonts.strong : fonts.body);
    if (soldier.is_dead()) {
        ui::draw_text(ui::slice(box, 126, 220), "dead", colours::quiet.faded(0.7), fonts.small);
    } else {
        const Box meter = ui::slice(box, 160, 220);
        ui::draw_text(ui::slice(box, 122, 154), std::to_string(soldier.ce), colour_of_ce(soldier.ce),
                      fonts.body, 1);
        ui::draw_plate({meter.min + Point(0, ui::px(8)), meter.max - Point(0, ui::px(8))}, colours::hovered);
        ui::draw_plate({meter.min + Point(0, ui::px(8)),
                        {meter.min.x + meter.size().x * soldier.ce / full_ce, meter.max.y - ui::px(8)}},
                       colour_of_ce(soldier.ce));
    }
    return {clicked, ui::slice(box, 226, 0)};
}

} // namespace sandtable::skirmish
