#include "app/ui/projector/screen_tool.hpp"

#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable {
namespace {

void move_frame(Projector& projector, ScreenSeat& seat, Point centre) {
    if (projector.showing.locked) {
        seat.notice = {"the frame is locked"};
    } else if (projector.showing.framing != Framing::whole_table) {
        projector.showing.centre = glm::clamp(centre, Point(0), seat.view().map().size);
    }
}

void pan_frame(Projector& projector, ScreenSeat& seat, Point inches) {
    if (const auto frame = projector.frame(seat.view())) {
        move_frame(projector, seat, frame->centre() + inches * table_inch(seat.view()));
    }
}

void toggle_button(std::string_view label, std::string_view tip, bool& value, float width) {
    value = value != ui::button(label, {.width = width, .lit = value, .tip = tip});
}

class ScreenTool final : public Tool {
public:
    ScreenTool(Projector& projector, const Surface& host, std::function<void()> present)
        : projector_(projector), host_(host), present_(std::move(present)) {}

    Face face() const override { return {"Screen", icons::screen, SDLK_c, false, Face::Group::occasional}; }

    std::string hint(const ToolContext& context) const override {
        if (projector_.showing.test_grid) {
            return "Drag the corners here or on the display. 1 to 4 choose one; the arrows move it half a "
                   "pixel, with Shift ten.";
        }
        if (projector_.is_showing() && projector_.frame(context.view())) {
            return "Drag the frame to choose what the public screen shows. Shift and the arrows move it an "
                   "inch of the table.";
        }
        return projector_.chosen() ? "Click the map to point something out."
                                   : "Show the table on a television or a projector.";
    }

    void leave(ToolContext& /*context*/) override { projector_.showing.test_grid = false; }
    bool cancel(ToolContext& /*context*/) override {
        return std::exchange(projector_.showing.test_grid, false);
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const auto frame = projector_.frame(context.view());
        if (!frame || projector_.showing.locked) {
            context.ping.point_out(pointer.at);
        }
        held_offset_ = frame && frame->contains(pointer.at) ? frame->centre() - pointer.at : Point();
    }

    void drag(ToolContext& context, const Pointer& pointer) override {
        move_frame(projector_, context.seat, pointer.at + held_offset_);
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        if (stage.for_host) {
            add_frame(stage.scene, projector_, stage.view, true);
        }
    }

    void panel(ToolContext& context) override {
        if (!projector_.chosen()) {
            show_displays(context.seat);
        } else if (projector_.showing.test_grid) {
            show_calibration(projector_, context);
        } else {
            show_picture(context.seat);
            show_frame(context.seat);
            ui::gap();
            if (ui::button("Close the public screen", {.width = ui::full_width})) {
                projector_.close();
            }
        }
    }

private:
    void show_displays(ScreenSeat& seat) {
        ui::title("Public screen");
        ui::text("It shows only what both sides may know, with no controls.");
        bool offered = false;
        for (const Display& display : projector_.displays()) {
            const std::string label = fmt::format("Show on {}", display.name);
            const std::string size = fmt::format("{} × {}", display.bounds.size().x, display.bounds.size().y);
            if (shows_on(host_.place(), display)) {
                continue;
            }
            offered = true;
            if (ui::button(label,
                           {.width = ui::full_width, .icon = icons::screen, .lit = true, .tip = size})) {
                seat.report(projector_.open_on(display.name));
                SDL_RaiseWindow(host_.window());
            }
        }
        if (!offered) {
            ui::note("There is no display clear of this window. Plug one in and extend the desktop onto it, "
                     "not mirror it, and it will be listed here.");
        }
        if (ui::button("Present on this screen", {.width = ui::full_width, .tip = "F11"})) {
            present_();
        }
    }

    void show_picture(const ScreenSeat& seat) {
        Showing& showing = projector_.showing;
        if (!projector_.is_showing()) {
            ui::problem(projector_.is_making_way()
                            ? "this window is on the public display"
                            : *projector_.chosen() + " is unplugged; the picture will return when it does");
        }
        if (seat.is_hosted()) {
            if (sides_of(seat.view().table()) == std::vector{Side::red, Side::blue}) {
                ui::row_label("Whose view");
                ui::choose(showing.viewer, 3);
            } else {
                ui::choice_row("Whose view", showing.viewer);
            }
        }
        const float third = ui::share_of_row(3);
        toggle_button("Blank", "Hides the picture. Key: B", showing.blank, third);
        ImGui::SameLine();
        toggle_button("Freeze", "Holds the picture as it is. Key: H", showing.frozen, third);
        ImGui::SameLine();
        toggle_button("Overlay", "For real scenery and figures: only marks and results, on black",
                      showing.overlay, third);
        showing.shows_tools =
            showing.shows_tools != ui::checkbox("Show rulers and templates in hand", showing.shows_tools);
        ui::row_label("Results at");
        if (const auto clicked =
                ui::dropdown("Results at", enum_names<Edge>, static_cast<std::size_t>(showing.banner))) {
            showing.banner = static_cast<Edge>(*clicked);
        }
    }

    void show_frame(ScreenSeat& seat) {
        Showing& showing = projector_.showing;
        Calibration calibration = projector_.calibration();
        ui::heading("Frame");
        ImGui::BeginDisabled(showing.locked);
        if (ui::choose(showing.framing)) {
            showing.test_grid = showing.framing == Framing::true_scale && !calibration.real_size;
        }
        const double inch = table_inch(seat.view());
        if (Length across = showing.width * inch;
            showing.framing == Framing::close_up && ui::length_row("Across", across, seat.units())) {
            showing.width = std::max(inches(across.units() / inch), inches(4));
        }
        if (showing.framing == Framing::true_scale && seat.view().map().unit == MapUnit::metres) {
            const double scale = seat.view().table_options().ground_scale;
            ui::note(fmt::format("At 1:{:.0f}, 100 m of ground is {:.3g} cm on the screen.", scale,
                                 10'000 / scale));
        }
        const float third = ui::share_of_row(3);
        if (ui::button("Turn", {.width = third, .tip = "A quarter turn"})) {
            calibration.quarter_turns = (calibration.quarter_turns + 1) % 4;
        }
        ImGui::SameLine();
        toggle_button("Mirror", "For a projector that shines through a mirror", calibration.mirrored, third);
        ImGui::EndDisabled();
        ImGui::SameLine();
        toggle_button("Lock", "Keeps the frame where it is", showing.locked, third);
        if (calibration != projector_.calibration()) {
            seat.report(projector_.calibrate(calibration));
        }
        if (showing.framing != Framing::whole_table) {
            toggle_button("Whole table for a moment", "Key: O", showing.peeking, ui::full_width);
        }
        toggle_button("Set the scale and keystone", "Shows a grid, to size and square up the picture",
                      showing.test_grid, ui::full_width);
    }

    Projector& projector_;
    const Surface& host_;
    std::function<void()> present_;
    Point held_offset_{};
};

} // namespace

std::unique_ptr<Tool> make_screen_tool(Projector& projector, const Surface& host,
                                       std::function<void()> present) {
    return std::make_unique<ScreenTool>(projector, host, std::move(present));
}

void take_screen_keys(Projector& projector, ScreenSeat& seat) {
    Showing& showing = projector.showing;
    if (!projector.chosen()) {
        return;
    }
    showing.blank = showing.blank != ui::pressed({SDLK_b});
    showing.frozen = showing.frozen != ui::pressed({SDLK_h});
    showing.peeking = showing.framing != Framing::whole_table && showing.peeking != ui::pressed({SDLK_o});
    if (const auto way = ui::pressed_arrow(true)) {
        pan_frame(projector, seat, *way);
    }
}

void add_frame(Scene& scene, const Projector& projector, const View& view, bool in_hand) {
    const Map& map = view.map();
    const auto frame = projector.frame(view);
    if (!frame || !projector.is_showing()) {
        return;
    }
    if (!in_hand) {
        scene.marks.emplace_back(
            Wash{region_of(*frame), colours::none, dashes(colours::brass.faded(0.8), 1)});
        return;
    }
    scene.marks.emplace_back(
        Wash{region_of({{0, 0}, map.size}) - region_of(*frame), colours::black.faded(0.4)});
    scene.marks.emplace_back(Wash{region_of(*frame), colours::none, marking(colours::brass, 3)});
    const std::string_view unit = Units{own_unit(map.unit)}.symbol();
    scene.labels.push_back({.at = {frame->centre().x, std::max(frame->min.y, 0.0)},
                            .text = fmt::format("Public screen{}, from {:.0f}{}, {:.0f}{}",
                                                projector.showing.locked ? " (locked)" : "",
                                                frame->min.x + 0.0, unit, frame->min.y + 0.0, unit),
                            .colour = colours::brass});
}

} // namespace sandtable
