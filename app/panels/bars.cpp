#include "app/panels/bars.hpp"

#include "app/panels/shortcut_sheet.hpp"
#include "app/widgets/gauges.hpp"
#include "app/widgets/icons.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

Box window_box() {
    const Point corner = from_imgui(ImGui::GetWindowPos());
    return {corner, corner + from_imgui(ImGui::GetWindowSize())};
}

bool bar_button(std::string_view label, std::string_view icon, std::string_view tip, bool enabled = true) {
    const bool roomy = ImGui::GetWindowWidth() > ui::px(1150);
    const bool clicked =
        ui::button(label, {.icon = icon, .icon_only = !roomy, .flat = true, .enabled = enabled, .tip = tip});
    ImGui::SameLine(0, ui::px(2));
    return clicked;
}

/// Each with its side's shape: a diamond for red, a disc for blue.
void draw_counters(const Box& room, std::span<const Counter> counters) {
    ImFont* font = ui::frame().fonts.body;
    const double lead = ui::px(20);
    const double between = ui::px(22);
    double width = -between;
    for (const Counter& counter : counters) {
        width += lead + ui::text_width(counter.text, font) + between;
    }
    double left = std::max(room.min.x, room.centre().x - width / 2);
    for (const Counter& counter : counters) {

        if (left + lead < room.max.x) {
            ui::draw_side_shape({left + ui::px(7), room.centre().y}, 6.5, counter.side);
            ui::draw_text({{left + lead, room.min.y}, room.max}, counter.text, colours::pale(counter.side),
                          font);
        }
        left += lead + ui::text_width(counter.text, font) + between;
    }
}

std::string screen_status(const Projector& projector) {
    const Showing& showing = projector.showing;
    std::vector<std::string_view> states{name_of(showing.watcher)};
    for (const auto& [holds, words] :
         {std::pair(!projector.is_showing(), "not showing"), std::pair(showing.blank, "BLANK"),
          std::pair(showing.frozen, "FROZEN"), std::pair(showing.peeking, "whole table")}) {
        if (holds) {
            states.emplace_back(words);
        }
    }
    return fmt::format("{}  {}", icons::screen, joined(states));
}

} // namespace

TopBarWish show_top_bar(Desk& desk, const std::optional<Path>& file, std::span<const Counter> counters,
                        bool may_change_viewer) {
    TopBarWish wish;
    if (bar_button("Games", icons::home, "The first screen. This game stays saved.")) {
        wish.go = Go::first_screen;
    }
    if (bar_button("Open", icons::open, "Open a game: Ctrl+O") ||
        ui::pressed({.key = SDLK_o, .ctrl = true})) {
        wish.go = Go::open_dialog;
    }
    const std::string kept =
        file ? "Every action is saved at once, in " + to_text(*file) : "This game is not being saved";
    if (bar_button("Save as", file ? icons::save : icons::warning, kept) ||
        ui::pressed({.key = SDLK_s, .ctrl = true})) {
        wish.go = Go::save_dialog;
    }
    if (bar_button("Undo", icons::undo, "Undo: Ctrl+Z", desk.steps_made() > 0) ||
        ui::pressed({.key = SDLK_z, .ctrl = true})) {
        desk.submit(Value().set("do", "undo"));
    }
    if (bar_button("Redo", icons::redo, "Redo: Ctrl+Y", desk.can_redo()) ||
        ui::pressed({.key = SDLK_y, .ctrl = true}) || ui::pressed({SDLK_z, true, true})) {
        desk.submit(Value().set("do", "redo"));
    }
    const double counters_from = ui::last_box().max.x + ui::px(14);

    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - ui::px(318));
    const double counters_to = ImGui::GetCursorScreenPos().x - ui::px(14);
    wish.rosters = ui::button("Rosters in and out", {.icon = icons::users,
                                                     .icon_only = true,
                                                     .flat = true,
                                                     .tip = "Rosters, to and from a spreadsheet: Ctrl+R"}) ||
                   ui::pressed({.key = SDLK_r, .ctrl = true});
    ImGui::SameLine();
    wish.printing = ui::button("Printing", {.icon = icons::print,
                                            .icon_only = true,
                                            .flat = true,
                                            .tip = "Print maps, rosters, templates and rules: Ctrl+P"}) ||
                    ui::pressed({.key = SDLK_p, .ctrl = true});
    ImGui::SameLine();
    if (ui::button(
            "Whole table",
            {.icon = icons::fit, .icon_only = true, .flat = true, .tip = "See the whole table: Home"})) {
        desk.settings().vantage.reset();
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(!may_change_viewer);
    const auto viewers = names("Umpire's view", "Public view", "Red's view", "Blue's view");
    if (const auto clicked =
            ui::dropdown("View", viewers, static_cast<std::size_t>(desk.view().viewer()), ui::px(158))) {
        desk.look_as(static_cast<Viewer>(*clicked));
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    wish.shortcuts = ui::button(
        "Keys", {.icon = icons::keyboard, .icon_only = true, .flat = true, .tip = "Keys and gestures: F1"});

    const Box bar = window_box();
    draw_counters({{counters_from, bar.min.y}, {counters_to, bar.max.y}}, counters);
    return wish;
}

Tool* show_tool_bar(const Tools& tools, const Tool& in_hand, const View& view) {
    const Point room = from_imgui(ImGui::GetContentRegionAvail());
    const Point size(room.x,
                     std::min<double>(ui::px(52), std::floor(room.y / static_cast<double>(tools.size()))));
    const ui::Fonts& fonts = ui::frame().fonts;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    Tool* clicked = nullptr;
    for (const auto& tool : tools) {
        const auto [name, icon, key, measures] = tool->face();
        const double strength = is_put_away(*tool, view) ? 0.3 : 1;
        const ui::Scope scope(name);
        clicked = ImGui::InvisibleButton("tool", to_imgui(glm::max(size, Point(1)))) ? tool.get() : clicked;
        ui::mark(name);
        const Box box = ui::last_box().grown(-ui::px(1));
        const bool lit = tool.get() == &in_hand;
        if (lit || ImGui::IsItemHovered()) {
            ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max),
                                                      (lit ? colours::brass : colours::hovered).packed(),
                                                      ui::px(6));
        }
        const bool captioned = size.y >= ui::px(33);
        const double closeness = std::min<double>(1, size.y / ui::px(44));
        const auto line = [&](double down) {
            return Box{box.min + Point(0, ui::px(down * closeness)),
                       box.max + Point(0, ui::px(down * closeness))};
        };
        ui::draw_text(line(captioned ? -8 : 0), icon, lit ? colours::ink : colours::text.faded(strength),
                      fonts.strong, 0.5);
        ui::draw_text(line(captioned ? -10 : 0).grown(-ui::px(4)), key_name(key),
                      (lit ? colours::ink : colours::quiet).faded(0.7), fonts.small, 1);
        if (captioned) {
            ui::draw_text(line(11), name, lit ? colours::ink : colours::quiet.faded(strength), fonts.small,
                          0.5);
        } else {
            ui::tooltip(name);
        }
    }
    ImGui::PopStyleVar();
    return clicked;
}

void show_status_line(const Desk& desk, const Tool& tool, const Projector& projector) {
    Box line = window_box();
    if (desk.notice) {
        draw_notice(line, *desk.notice);
        return;
    }
    line = {line.min + Point(ui::px(14), 0), line.max - Point(ui::px(14), 0)};
    ImFont* font = ui::frame().fonts.small;
    if (projector.chosen()) {
        const std::string status = screen_status(projector);
        ui::draw_text(line, status, colours::brass, font, 1);
        line.max.x -= ui::text_width(status, font) + ui::px(16);
    }
    ui::draw_text(line, tool.hint(desk), colours::text.faded(0.85), font);
}

void draw_notice(const Box& box, const Notice& notice) {
    const std::string words = capitalised(notice.text) + ".";
    const Box line{box.min + Point(ui::px(14), 0), box.max};
    const bool fits = ui::text_width(words, ui::frame().fonts.strong) < line.size().x;
    ImGui::GetWindowDrawList()->AddRectFilled(
        to_imgui(box.min), to_imgui(box.max),
        (notice.is_problem ? Colour{0x8A2A22} : colours::raised).packed());
    ui::draw_text(line, words, colours::white, fits ? ui::frame().fonts.strong : ui::frame().fonts.small);
    ui::frame().landmarks.push_back({words, box});
}

} // namespace sandtable
