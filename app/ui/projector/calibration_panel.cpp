#include "app/ui/projector/screen_tool.hpp"
#include "app/ui/widgets/form_editor.hpp"

namespace sandtable {
namespace {

void show_scale(Projector& projector, ToolContext& context) {
    const Calibration present = projector.calibration();
    const Point pixels = projector.display_pixels();
    const Units units{context.settings.unit == Unit::cm ? Unit::cm : Unit::inches};
    const auto label = [&](std::string_view words) {
        ui::row_label(fmt::format("{} ({})", words, units.unit == Unit::cm ? "cm" : "in"));
    };
    ui::heading("Scale: give any one");

    ui::row_label("TV size (in)");
    if (Length diagonal(present.real_size ? glm::length(*present.real_size) : 0);
        ui::length_field("TV size", diagonal, Units())) {
        context.seat.report(projector.calibrate(with_diagonal(present, diagonal, pixels)));
    }

    label("The bar is");
    const float side = ui::px(34);
    Length measured = calibration_bar;
    bool remeasured = ui::length_field("The bar is", measured, units, LengthOf::size,
                                       ui::share_of_row(1) - 2 * (side + ImGui::GetStyle().ItemSpacing.x));
    // To make the bar longer is to say that it measures short.
    constexpr double nudge = 1.002;
    for (const auto& [sign, tip, factor] :
         {std::tuple("−", "Shorten the bar", nudge), std::tuple("+", "Lengthen the bar", 1 / nudge)}) {
        ImGui::SameLine();
        if (ui::button(sign, {.width = side, .tip = tip})) {
            measured = measured * factor;
            remeasured = true;
        }
    }
    if (remeasured) {
        context.seat.report(projector.calibrate(with_bar_measured(present, measured, pixels)));
    }

    label("Corners");
    Point size = present.real_size.value_or(context.view().map().size / table_inch(context.view()));
    if (ui::pair_fields("Corners", size, units, LengthOf::size)) {
        context.seat.report(projector.calibrate(with_real_size(present, size)));
    }
    ui::note(
        "The TV's diagonal; or what a real ruler makes of the 12\" bar; or how far apart the corners are.");
}

/// A small copy of the display, with corners to drag.
void show_corner_pad(Projector& projector, ScreenSeat& seat) {
    const Point pixels = projector.display_pixels();
    const Point size(ui::share_of_row(1), ui::px(128));
    ImGui::InvisibleButton("corners", to_imgui(size));
    ui::mark("Keystone");
    const Camera camera = camera_fitting(ui::last_box(), {{0, 0}, pixels}, ui::px(10));
    const Point pointer = camera.to_table(from_imgui(ImGui::GetMousePos()));
    std::size_t& chosen = projector.showing.chosen_corner;
    if (ImGui::IsItemActivated()) {
        chosen = projector.corner_nearest(pointer);
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
        seat.notice.reset();
        seat.report(projector.move_corner(chosen, pointer));
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(camera.to_screen({0, 0})), to_imgui(camera.to_screen(pixels)),
                       colours::black.packed());
    const auto at = [&](std::size_t corner) { return camera.to_screen(projector.corner_at(corner)); };
    list.AddQuad(to_imgui(at(0)), to_imgui(at(1)), to_imgui(at(2)), to_imgui(at(3)), colours::text.packed(),
                 ui::px(1.5));
    for (std::size_t corner = 0; corner < 4; ++corner) {
        list.AddCircleFilled(to_imgui(at(corner)), ui::px(9),
                             (corner == chosen ? colours::brass : colours::text).packed());
        const Box dot = Box{at(corner), at(corner)}.grown(ui::px(9));
        ui::draw_text(dot, std::to_string(corner + 1), colours::ink, ui::frame().fonts.small, 0.5);
        ui::frame().landmarks.push_back({fmt::format("Corner {}", corner + 1), dot});
    }
}

void take_corner_keys(Projector& projector, ScreenSeat& seat) {
    std::size_t& chosen = projector.showing.chosen_corner;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        chosen = ui::pressed({static_cast<SDL_Keycode>(SDLK_1 + corner)}) ? corner : chosen;
    }
    for (const auto& [shift, pixels] : {std::pair(false, 0.5), std::pair(true, 10.0)}) {
        if (const auto way = ui::pressed_arrow(shift)) {
            seat.report(projector.move_corner(chosen, projector.corner_at(chosen) + *way * pixels));
        }
    }
}

} // namespace

void show_calibration(Projector& projector, ToolContext& context) {
    take_corner_keys(projector, context.seat);
    const float half = ui::share_of_row(2);
    if (ui::button("Done", {.width = half, .lit = true})) {
        projector.showing.test_grid = false;
        projector.showing.framing =
            projector.calibration().real_size ? Framing::true_scale : Framing::whole_table;
    }
    ImGui::SameLine();
    if (ui::button("Start again", {.width = half})) {
        context.seat.report(projector.calibrate(Calibration{projector.calibration().display}));
    }
    show_scale(projector, context);
    ui::heading("Keystone: drag to the table's corners");
    show_corner_pad(projector, context.seat);
}

} // namespace sandtable
