#include "app/ui/panels/bars.hpp"

#include "app/ui/panels/shortcut_sheet.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/table/by_side.hpp"

namespace sandtable {
namespace {

bool bar_button(std::string_view label, std::string_view icon, std::string_view tip, bool enabled = true) {
    const bool roomy = ImGui::GetWindowWidth() > ui::px(1150);
    const bool clicked =
        ui::button(label, {.icon = icon, .icon_only = !roomy, .flat = true, .enabled = enabled, .tip = tip});
    ImGui::SameLine(0, ui::px(2));
    return clicked;
}

/// Each with its side's shape.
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

void show_view_choice(ScreenSeat& seat) {
    std::vector<Viewer> eyes{Viewer::umpire, Viewer::everyone};
    std::vector<std::string> titles{"Umpire's view", "Public view"};
    for (const Side side : sides_of(seat.view().table())) {
        eyes.push_back(viewer_of(side));
        titles.push_back(title_of(seat.view().table(), side) + "'s view");
    }
    std::vector<std::string_view> views(titles.begin(), titles.end());
    const std::size_t viewers = views.size();
    auto chosen = static_cast<std::size_t>(std::ranges::find(eyes, seat.view().viewer()) - eyes.begin());
    chosen = chosen < viewers ? chosen : 1;
    for (const Piece& piece : seat.seated_pieces()) {
        chosen = piece.id == seat.view().hq() ? views.size() : chosen;
        views.emplace_back(piece.label());
    }
    if (const auto clicked = ui::dropdown("View", views, chosen, ui::px(158)); clicked >= viewers) {
        const Piece& piece = seat.seated_pieces()[*clicked - viewers];
        seat.look_as(viewer_of(piece.side), piece.id);
    } else if (clicked) {
        seat.look_as(eyes[*clicked]);
    }
}

std::string screen_status(const Projector& projector) {
    const Showing& showing = projector.showing;
    std::vector<std::string_view> states{name_of(showing.viewer)};
    for (const auto& [holds, words] :
         {std::pair(!projector.is_showing(), "not showing"), std::pair(showing.blank, "BLANK"),
          std::pair(showing.frozen, "FROZEN"), std::pair(showing.peeking, "whole table")}) {
        if (holds) {
            states.emplace_back(words);
        }
    }
    return fmt::format("{}  {}", icons::screen, joined(states));
}

bool is_occasional(const std::unique_ptr<Tool>& tool) {
    return tool->face().group == Tool::Face::Group::occasional;
}

/// One that has no room for its name and its key leaves them to a tooltip.
bool tool_button(const Tool& tool, const Box& place, bool lit, double strength) {
    const Tool::Face face = tool.face();
    const ui::Fonts& fonts = ui::frame().fonts;
    const ui::Scope scope(face.name);
    ImGui::SetCursorScreenPos(to_imgui(place.min));
    const bool clicked = ImGui::InvisibleButton("tool", to_imgui(glm::max(place.size(), Point(1))));
    ui::mark(face.name);
    const Box box = place.grown(-ui::px(1));
    if (lit || ImGui::IsItemHovered()) {
        ui::draw_plate(box, lit ? colours::brass : colours::hovered);
    }
    const bool is_wide = place.size().x >= ui::px(50);
    const bool captioned = is_wide && place.size().y >= ui::px(33);
    const auto line = [&](double down) {
        const Point shift(0, captioned ? down * std::min<double>(ui::px(1), place.size().y / 44) : 0);
        return Box{box.min + shift, box.max + shift};
    };
    const Colour quiet = lit ? colours::ink : colours::quiet;
    ui::draw_text(line(-8), face.icon, lit ? colours::ink : colours::text.faded(strength), fonts.strong, 0.5);
    if (is_wide) {
        ui::draw_text(line(-10).grown(-ui::px(4)), key_name(face.key), quiet.faded(0.7), fonts.small, 1);
    }
    if (captioned) {
        ui::draw_text(line(11), face.name, quiet.faded(strength), fonts.small, 0.5);
    } else {
        ui::tooltip(fmt::format("{}: {}", face.name, key_name(face.key)));
    }
    return clicked;
}

/// The occasional tools keep to the foot of the bar, so that they are in the same place in every game. In a
/// low window they go two abreast, to leave the others their room.
std::vector<Box> places_of(const Tools& tools, const Box& bar) {
    const auto occasional = static_cast<int>(std::ranges::count_if(tools, is_occasional));
    const double share = bar.size().y / static_cast<double>(tools.size()) - 1;
    const int across = share < ui::px(39) ? 2 : 1;
    const int rows = (occasional + across - 1) / across;
    const Point small = glm::floor(
        Point(bar.size().x / across, across == 1 ? std::min<double>(share, ui::px(46)) : ui::px(30)));
    const double foot = bar.max.y - small.y * rows;
    const double others = std::max(1.0, static_cast<double>(tools.size()) - occasional);
    const Point large(bar.size().x,
                      std::floor(std::min<double>(ui::px(52), (foot - bar.min.y - ui::px(8)) / others)));
    std::vector<Box> places;
    int above = 0;
    int below = 0;
    for (const auto& tool : tools) {
        if (is_occasional(tool)) {
            const Point corner =
                Point(bar.min.x, foot) + small * Point(below % across, std::floor(1.0 * below / across));
            places.push_back({corner, corner + small});
            ++below;
        } else {
            const Point corner = bar.min + Point(0, large.y * above++);
            places.push_back({corner, corner + large});
        }
    }
    return places;
}

} // namespace

TopBarWish show_top_bar(ToolContext& context, const std::optional<Path>& file,
                        std::span<const Counter> counters, bool may_change_viewer) {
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
    if (bar_button("Undo", icons::undo, "Undo: Ctrl+Z", context.seat.steps_made() > 0) ||
        ui::pressed({.key = SDLK_z, .ctrl = true})) {
        context.seat.submit(Value().set("do", "undo"));
    }
    if (bar_button("Redo", icons::redo, "Redo: Ctrl+Y", context.seat.can_redo()) ||
        ui::pressed({.key = SDLK_y, .ctrl = true}) || ui::pressed({SDLK_z, true, true})) {
        context.seat.submit(Value().set("do", "redo"));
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
        context.requests.wants_whole_table = true;
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(!may_change_viewer);
    show_view_choice(context.seat);
    ImGui::EndDisabled();
    ImGui::SameLine();
    wish.shortcuts = ui::button(
        "Keys", {.icon = icons::keyboard, .icon_only = true, .flat = true, .tip = "Keys and gestures: F1"});

    const Box bar = ui::pane_box();
    draw_counters({{counters_from, bar.min.y}, {counters_to, bar.max.y}}, counters);
    return wish;
}

Tool* show_tool_bar(const Tools& tools, const Tool& in_hand, const View& view) {
    const Box bar = ui::pane_box({4, 2}, {4, 2});
    const std::vector<Box> places = places_of(tools, bar);
    Tool* clicked = nullptr;
    for (std::size_t index = 0; index < tools.size(); ++index) {
        Tool& tool = *tools[index];
        // Rules part the game's own tools from those that measure, and those from the occasional ones.
        if (index > 0 && tool.face().group != tools[index - 1]->face().group) {
            const double y = places[index].min.y - (is_occasional(tools[index]) ? ui::px(4) : 0);
            ImGui::GetWindowDrawList()->AddLine(to_imgui({bar.min.x + ui::px(6), y}),
                                                to_imgui({bar.max.x - ui::px(6), y}),
                                                colours::hovered.packed());
        }
        if (tool_button(tool, places[index], &tool == &in_hand, is_put_away(tool, view) ? 0.3 : 1)) {
            clicked = &tool;
        }
    }
    return clicked;
}

void show_status_line(const ToolContext& context, const Tool& tool, const Projector& projector) {
    Box line = ui::pane_box();
    if (context.seat.notice) {
        draw_notice(line, *context.seat.notice);
        return;
    }
    line = {line.min + Point(ui::px(14), 0), line.max - Point(ui::px(14), 0)};
    ImFont* font = ui::frame().fonts.small;
    if (projector.chosen()) {
        const std::string status = screen_status(projector);
        ui::draw_text(line, status, colours::brass, font, 1);
        line.max.x -= ui::text_width(status, font) + ui::px(16);
    }
    const bool waits = context.seat.waits_for_other_side() || context.seat.is_only_watching();
    if (const Prompt& prompt = context.seat.prompt(); !prompt.why.empty()) {
        const std::string why = prompt.why + ".";
        ui::draw_text(line, why, prompt.side == Side::neutral ? colours::brass : colours::pale(prompt.side),
                      font);
        ui::frame().landmarks.push_back({why, line});
        line.min.x += ui::text_width(why, font) + ui::px(10);
    }
    const std::string_view idle = context.seat.has_phones ? "" : "Hand over to go on.";
    ui::draw_text(line, waits && tool.is_home(context.view()) ? std::string(idle) : tool.hint(context),
                  colours::text.faded(0.85), font);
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
