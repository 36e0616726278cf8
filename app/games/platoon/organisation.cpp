#include "app/games/platoon/organisation.hpp"

#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/organising.hpp"
#include <cstring>

namespace sandtable::platoon {
namespace {

constexpr const char* dragged_man = "platoon man";
constexpr double least_section_width = 176;

/// Makes the last control a place to drop a man: a ranker joins the team, and a leader its section.
void take_drops(ScreenSeat& seat, Side side, const std::string& team, const std::string& section) {
    if (!ImGui::BeginDragDropTarget()) {
        return;
    }
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(dragged_man)) {
        int number = 0;
        std::memcpy(&number, payload->Data, sizeof number);
        const Man* man = find_man(state_in(seat).platoons[side], number);
        if (const std::string& to = man && man->is_leader() ? section : team; man && man->team != to) {
            seat.submit(command_of(Assign{side, number, to}));
        }
    }
    ImGui::EndDragDropTarget();
}

void edit_man(ScreenSeat& seat, Side side, const Man& man) {
    const Platoon& platoon = state_in(seat).platoons[side];
    ui::heading(title_of(platoon, man));
    std::vector<std::string> posts = man.is_leader() ? sections_of(platoon) : std::vector<std::string>();
    if (!man.is_leader()) {
        std::ranges::transform(platoon.teams, std::back_inserter(posts), &Team::name);
    }
    ui::row_label("Serves with");
    const auto own = static_cast<std::size_t>(std::ranges::find(posts, man.team) - posts.begin());
    if (const auto clicked =
            ui::dropdown("Serves with", std::vector<std::string_view>(posts.begin(), posts.end()),
                         own < posts.size() ? std::optional(own) : std::nullopt)) {
        seat.submit(command_of(Assign{side, man.number, posts[*clicked]}));
    }
    if (Value change = ui::edit_form(form_of(man), encode(man)); !change.is_null()) {
        seat.submit(command_of(AmendMan{side, man.number, std::move(change)}));
    }
    if (Value change = man.character ? ui::edit_form(form_of<Character>(), encode(*man.character)) : Value();
        !change.is_null()) {
        seat.submit(command_of(AmendMan{side, man.number, Value().set("character", std::move(change))}));
    }
}

std::optional<std::string> text_row(std::string_view label, const std::string& value) {
    ui::row_label(label);
    return ui::text_field(label, value);
}

} // namespace

void Organisation::page(ToolContext& context, Side side) {
    const Platoon& platoon = state_in(context.seat).platoons[side];
    const std::vector<std::string> sections = sections_of(platoon);
    const float room = ImGui::GetContentRegionAvail().x;
    const int across = std::clamp(static_cast<int>(room / ui::px(least_section_width)), 1, 4);
    const ui::Compact compact;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui::px(8), ui::px(2)});
    if (ImGui::BeginTable("sections", across, ImGuiTableFlags_SizingStretchSame,
                          {std::min(room, ui::px(1100)), 0})) {
        for (const std::string& section : sections) {
            ImGui::TableNextColumn();
            show_section(context.seat, side, section);
        }
        ImGui::TableNextRow();
        bool is_first = true;
        for (const Man& man : platoon.men) {
            if (man.is_present() || man.presence == Presence::recalled) {
                continue;
            }
            if (std::exchange(is_first, false)) {
                ImGui::TableNextColumn();
                ui::heading("Away, and lost");
                ImGui::TableNextRow();
            }
            ImGui::TableNextColumn();
            show_man(context.seat, side, man);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void Organisation::show_section(ScreenSeat& seat, Side side, const std::string& section) {
    const Platoon& platoon = state_in(seat).platoons[side];
    const ui::Scope scope(section);
    ui::heading(section);
    take_drops(seat, side, section, section);
    for (const Man* man : men_of(platoon, section)) {
        if (man->is_leader()) {
            show_man(seat, side, *man);
        }
    }
    for (const Team& team : platoon.teams) {
        if (team.section != section) {
            continue;
        }
        const std::vector<const Man*> men = men_of(platoon, team.name);
        const auto* picked = std::get_if<std::string>(&picked_);
        ui::gap(5);
        ImGui::BeginGroup();
        if (ui::list_row(team.name, fmt::format("{} of {}", men.size(), team.establishment),
                         picked && *picked == team.name, colours::pale(side))) {
            picked_ = team.name;
        }
        ui::tooltip(team.kit);
        ImGui::Indent(ui::px(12));
        for (const Man* man : men) {
            show_man(seat, side, *man);
        }
        ImGui::Unindent(ui::px(12));
        ImGui::EndGroup();
        take_drops(seat, side, team.name, section);
    }
}

void Organisation::show_man(ScreenSeat& seat, Side side, const Man& man) {
    const std::string title = title_of(state_in(seat).platoons[side], man);
    const ui::Scope scope(static_cast<std::size_t>(man.number));
    const auto* picked = std::get_if<int>(&picked_);
    const Colour colour = man.is_leader() ? colours::brass : colours::text;
    if (ui::list_row(title, man.is_present() ? "" : name_of(man.presence), picked && *picked == man.number,
                     man.is_lost() ? colours::quiet : colour)) {
        picked_ = man.number;
    }
    if (man.is_present() && ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(dragged_man, &man.number, sizeof man.number);
        ImGui::TextUnformatted(title.c_str());
        ImGui::EndDragDropSource();
    }
    if (man.is_present() && man.is_leader()) {
        take_drops(seat, side, man.team, man.team);
    }
}

void Organisation::panel(ToolContext& context, Side side) {
    const Platoon& platoon = state_in(context.seat).platoons[side];
    const int* number = std::get_if<int>(&picked_);
    const std::string* name = std::get_if<std::string>(&picked_);
    const ui::Compact compact;
    const ui::Scope scope(number ? std::to_string(*number) : (name ? *name : ""));
    if (const Man* man = number ? find_man(platoon, *number) : nullptr) {
        edit_man(context.seat, side, *man);
    } else if (const Team* team = name ? find_team(platoon, *name) : nullptr) {
        edit_team(context.seat, side, *team);
    } else {
        edit_platoon(context.seat, side);
    }
}

void Organisation::edit_team(ScreenSeat& seat, Side side, const Team& team) {
    const State& state = state_in(seat);
    const SetTeam unchanged{side, team.name};
    SetTeam order = unchanged;
    ui::heading(team.name);
    order.rename = text_row("Name", team.name);
    order.section = text_row("Section", team.section);
    order.kit = text_row("Kit", team.kit);
    if (int men = static_cast<int>(men_of(state.platoons[side], team.name).size());
        is_being_raised(state) && ui::count_row("Men", men, 0, 30)) {
        order.men = men;
    }
    if (order.rename || order.section || order.kit || order.men) {
        seat.submit(command_of(order), [this, was = team.name, name = order.rename.value_or(team.name)] {
            picked_ = picked_ == decltype(picked_)(was) ? name : picked_;
        });
    }
    command_button<State>(seat, "Disband", SetTeam{.side = side, .team = team.name, .disband = true});
}

void Organisation::edit_platoon(ScreenSeat& seat, Side side) {
    const State& state = state_in(seat);
    const Platoon& platoon = state.platoons[side];
    if (is_being_raised(state)) {
        ui::heading("Start from a preset");
        show_presets(seat, side);
    }
    if (platoon.men.empty()) {
        return;
    }
    ui::heading("The platoon");
    if (auto name = text_row("Name", platoon.name)) {
        seat.submit(command_of(SetPlatoon{.side = side, .title = std::move(name)}));
    }
    if (Quality quality = platoon.quality; ui::choice_row("Troops", quality)) {
        seat.submit(command_of(SetPlatoon{.side = side, .quality = quality}));
    }
    if (ui::button("Add a team", {.width = ui::full_width, .icon = icons::plus})) {
        std::string name;
        for (int number = 1; name.empty() || find_team(platoon, name); ++number) {
            name = fmt::format("Team {}", number);
        }
        seat.submit(command_of(SetTeam{side, name}), [this, name] { picked_ = name; });
    }
}

} // namespace sandtable::platoon
