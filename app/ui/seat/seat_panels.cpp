#include "app/ui/seat/seat_panels.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "app/ui/widgets/theme.hpp"
#include "engine/data/text.hpp"
#include "rules/table/by_side.hpp"

namespace sandtable {
namespace {

void offer_seats(ScreenSeat& seat, std::span<const Side> sides) {
    const float half = ui::share_of_row(2);
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const ui::Scope scope(index);
        if (index % 2 == 1) {
            ImGui::SameLine();
        }
        if (ui::button("Hand to " + title_of(seat.view().table(), sides[index]),
                       {.width = half, .lit = seat.prompt().side == sides[index]})) {
            seat.hand_over(sides[index]);
        }
    }
}

/// The side that is waited for, or else the next round the table.
Side next_to_sit(const ScreenSeat& seat) {
    const std::vector<Side> sides = sides_of(seat.view().table());
    const auto after = std::ranges::upper_bound(sides, seat.side());
    return seat.waits_for_other_side() ? seat.prompt().side : after == sides.end() ? sides.front() : *after;
}

void show_own_seat(ScreenSeat& seat) {
    const Table& table = seat.view().table();
    const Side other = next_to_sit(seat);
    const std::string label = "Hand over to " + title_of(table, other);
    bool hands_over = false;
    if (seat.waits_for_other_side()) {
        ui::text(seat.prompt().why + ".", colours::pale(other), ui::frame().fonts.strong);
        hands_over = ui::button(label, {.width = ui::full_width, .icon = icons::users, .lit = true});
    } else {
        ImGui::Dummy({ui::share_of_row(2) - ui::px(10), ImGui::GetFrameHeight()});
        const Box plate = ui::last_box();
        ui::draw_plate(plate, colours::of(seat.side()).faded(0.85));
        ui::draw_text(plate, "You are " + title_of(table, seat.side()), colours::on(seat.side()),
                      ui::frame().fonts.strong, 0.5);
        ImGui::SameLine();
        hands_over = ui::button(label, {.width = ui::full_width});
    }
    if (hands_over) {
        seat.hand_over(other);
    }
}

/// In the side's colour, from edge to edge of the dialog, to be read from across the table.
void draw_curtain_heading(Side side, const std::string& words) {
    const Box band = ui::band(ui::pane_box(), 0, 104);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(band.min), to_imgui(band.max));
    list.AddRectFilled(to_imgui(band.min), to_imgui(band.max),
                       (side == Side::neutral ? colours::hovered : colours::of(side)).packed(), ui::px(8),
                       ImDrawFlags_RoundCornersTop);
    ImFont* font = ui::frame().fonts.title;
    constexpr float enlarged = 1.7F;
    const float size = ui::size_of(*font) * enlarged;
    list.AddText(
        font, size,
        to_imgui(glm::round(band.centre() - Point(ui::text_width(words, font) * enlarged, size) / 2.0)),
        (side == Side::neutral ? colours::white : colours::on(side)).packed(), words.c_str());
    list.PopClipRect();
    ui::frame().landmarks.push_back({words, band});
    ImGui::SetCursorPosY(ui::px(122));
}

void centred(const std::string& words, Colour colour, ImFont* font) {
    const Box line = ui::row(28);
    ui::draw_text(line, words, colour, font, 0.5);
    ui::frame().landmarks.push_back({words, line});
}

/// Gives the side that lifts it. No key does, nor the second half of a double click: the last player's hand
/// may still be at work.
std::optional<Side> offer_to_lift(const Table& table, Side side) {
    const std::vector<Side> sides = side == Side::neutral ? sides_of(table) : std::vector{side};
    const float width = ui::share_of_row(sides.size());
    const bool is_roomy = sides.size() < 4;
    std::optional<Side> sits;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ui::px(12)});
    for (const Side each : sides) {
        const ui::Scope scope(name_of(each));
        if (each != sides.front()) {
            ImGui::SameLine();
        }
        if (ui::button((is_roomy ? "I am " : "") + title_of(table, each),
                       {.width = width, .icon = is_roomy ? icons::eye : "", .lit = true})) {
            sits = each;
        }
    }
    ImGui::PopStyleVar();
    return ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1 ? std::nullopt : sits;
}

} // namespace

void show_seat_strip(ScreenSeat& seat) {
    if (seat.has_phones && seat.is_only_watching()) {
        ui::note("The players are on their phones. Everyone may look at this screen.");
        return;
    }
    if (seat.is_hosted() ? seat.is_public || !seat.waits_for_other_side()
                         : seat.is_public && seat.side() == Side::neutral) {
        return;
    }
    if (seat.side() != Side::neutral) {
        show_own_seat(seat);
    } else {
        const bool is_host = seat.view().viewer() == Viewer::umpire;
        ui::text(is_host ? "The host has the screen. Both sides' logs say so."
                         : "Both of you may look at this view.",
                 is_host ? colours::wary : colours::quiet, ui::frame().fonts.small);
        offer_seats(seat, sides_of(seat.view().table()));
    }
    ImGui::Separator();
}

void show_curtain(ScreenSeat& seat) {
    const Side side = *seat.curtain();
    const Prompt prompt = seat.prompt();
    const Table& table = seat.view().table();
    std::vector<Side> others = sides_of(table);
    std::erase(others, side);
    std::optional<Side> sits;
    const auto contents = [&] {
        const bool is_either = side == Side::neutral;
        draw_curtain_heading(
            side, is_either ? "Who goes first?"
                            : fmt::format(fmt::runtime(prompt.side == side ? "{}'s turn" : "Over to {}"),
                                          title_of(table, side)));
        centred(prompt.why.empty() ? seat.view().table().title : prompt.why, colours::text,
                ui::frame().fonts.title);
        const std::string_view anybody =
            others.size() > 2 ? "The others look away." : "The other player looks away.";
        centred(is_either ? std::string(anybody)
                          : (others.size() > 1 ? "Everyone else" : title_of(table, others.front())) +
                                ", please look away.",
                colours::quiet, ui::frame().fonts.body);
        ui::gap(6);
        sits = offer_to_lift(table, side);
        const bool watches =
            ui::button("Look at the table together",
                       {.width = ui::full_width, .flat = true, .tip = "The public view. Key: Escape"});
        return !sits && !watches;
    };
    if (!ui::dialog("curtain", {520, 304}, contents)) {
        sits ? seat.lift_curtain(*sits) : seat.look_as(Viewer::everyone);
    }
}

void show_appeal(ScreenSeat& seat) {
    bool is_allowed = false;
    const auto contents = [&] {
        ui::title(fmt::format("{}  That needs the host", icons::gavel), colours::brass);
        ui::gap();
        ui::text(capitalised(*seat.appeal()) + ".");
        ui::note(seat.is_hosted()
                     ? "Whoever runs the game can allow it."
                     : "If you both agree, either of you can act as the host. The log will tell both sides.");
        ImGui::SetCursorPosY(ImGui::GetWindowHeight() - ImGui::GetFrameHeight() - ui::px(18));
        const bool leaves =
            ui::button("Leave it", {.width = ui::share_of_row(2), .lit = true, .tip = "Key: Enter"}) ||
            ui::pressed({SDLK_RETURN});
        ImGui::SameLine();
        is_allowed = ui::button("Allow it, as the host", {.width = ui::full_width});
        return !leaves && !is_allowed;
    };
    if (!ui::dialog("appeal", {470, 196}, contents)) {
        seat.answer_appeal(is_allowed);
    }
}

void show_hosting_choice(ScreenSeat& seat) {
    ui::heading("Who is playing");
    const Hosting hosting = seat.is_hosted() ? Hosting::hosted : Hosting::two_players;
    if (const auto clicked =
            ui::segments(names("a host or umpire", "two people"), static_cast<std::size_t>(hosting));
        clicked && static_cast<Hosting>(*clicked) != hosting) {
        seat.change_hosting(static_cast<Hosting>(*clicked));
    }
}

} // namespace sandtable
