#include "app/games/platoon/briefing_page.hpp"

#include "app/games/platoon/brief.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

void show_items(std::span<const BriefItem> items) {
    for (const BriefItem& item : items) {
        const float left = ImGui::GetCursorPosX();
        ui::text(item.label, colours::quiet);
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + ui::px(104));
        ui::text(item.text);
    }
}

void show_order_of_battle(const State& state, Side side) {
    const Platoon& platoon = state.platoons[side];
    for (const std::string& section : sections_of(platoon)) {
        std::vector<std::string> teams;
        for (const Team& team : platoon.teams) {
            if (const std::size_t men = men_of(platoon, team.name).size();
                team.section == section && men > 0) {
                teams.push_back(fmt::format("{} ({})", team.name, men));
            }
        }
        ui::gap(5);
        for (const Man* man : men_of(platoon, section)) {
            if (man->is_leader()) {
                const Box line = ui::row(17);
                ui::draw_text(line, title_of(platoon, *man), colours::brass, ui::frame().fonts.body);
                ui::draw_text(line, powers_text(state, side, *man), colours::quiet, ui::frame().fonts.small,
                              1);
            }
        }
        if (!teams.empty()) {
            ui::note(fmt::format("{}: {}", section, joined(teams)));
        }
    }
}

ChooseSupport chosen_by(const State& state, Side side, bool anyway) {
    return {side, state.tallies[side].base_support, state.tallies[side].supports, anyway};
}

} // namespace

void show_briefing(const State& state, const Engagement& engagement) {
    const Campaign& campaign = *state.campaign;
    ui::title(heading_of(campaign, engagement), colours::pale(engagement.attacker));
    const ui::Compact compact;
    show_items(game_brief(campaign, engagement));
    ui::gap(10);
    ui::columns(both_sides.size(), 4000, [&](std::size_t index) {
        const Side side = both_sides[index];
        ui::text(state.platoons[side].name, colours::pale(side), ui::frame().fonts.strong);
        ImGui::Separator();
        show_items(side_brief(state, side));
        show_order_of_battle(state, side);
    });
}

void SupportPicker::show_buttons(const ScreenSeat& seat) {
    const float width = ui::share_of_row(2);
    for (const Side side : both_sides) {
        if (side == Side::blue) {
            ImGui::SameLine();
        }
        if (ui::button(fmt::format("{}'s supports", title_of(side)),
                       {.width = width,
                        .enabled = own_audience(side).includes(seat.view().viewer()),
                        .tip = "They are secret: the other player should look away"})) {
            side_ = side;
            anyway_ = false;
        }
    }
}

bool SupportPicker::show(ToolContext& context) {
    if (!side_ || !own_audience(*side_).includes(context.view().viewer())) {
        return false;
    }
    const Side side = *side_;
    const State& state = state_in(context.seat);
    const ChooseSupport chosen = chosen_by(state, side, anyway_);
    const ui::Compact compact;
    ui::text(fmt::format("{} has spent {} of {}", title_of(side), cost_of(chosen.items),
                         support_budget(state, side, chosen.base)),
             colours::pale(side), ui::frame().fonts.strong);
    ImGui::SameLine(ImGui::GetContentRegionAvail().x - ui::px(64));
    side_ = next_button(context.seat, "Done", ui::px(64)) ? std::nullopt : side_;
    if (ChooseSupport order = chosen; ui::count_row("Scenario gives", order.base, 0, 99)) {
        context.seat.submit(command_of(order));
    }
    if (chosen.base == 0) {
        ui::note("First enter the points that the scenario gives, from the core rulebook.");
    }
    if (const std::string reasons = reasons_of(support_modifiers(state, side)); !reasons.empty()) {
        ui::note(reasons);
    }
    for (std::size_t index = 0; index < chosen.items.size(); ++index) {
        const ui::Scope scope(index);
        if (ui::list_row(chosen.items[index].name,
                         fmt::format("{}   {}", chosen.items[index].cost, icons::cross), true)) {
            ChooseSupport order = chosen;
            order.items.erase(order.items.begin() + static_cast<std::ptrdiff_t>(index));
            context.seat.submit(command_of(order));
        }
    }
    show_offers(context.seat, side);
    show_waiver(anyway_);
    return true;
}

void SupportPicker::show_offers(ScreenSeat& seat, Side side) {
    const State& state = state_in(seat);
    const auto adding = [&](Purchase item) {
        ChooseSupport order = chosen_by(state, side, anyway_);
        order.items.push_back(std::move(item));
        return order;
    };
    const std::vector<Support> offered =
        supports_on(*state.campaign, side, state.campaign->now().engagement->rung);
    ui::heading(offered.empty() ? "From the core rulebook's lists" : "The campaign's lists");
    for (const Support& support : offered) {
        const ChooseSupport order = adding({support.name, support.list});
        const auto allowed = check(state, order);
        if (ui::list_row(support.name, std::to_string(support.list), false,
                         allowed ? colours::text : colours::quiet.faded(0.7))) {
            seat.submit(command_of(order));
        }
        ui::tooltip(allowed ? support.note : capitalised(allowed.error().reason));
    }
    const bool entered = ui::live_text_field("Another support", other_.name, "Its name", ui::px(140));
    ImGui::SameLine();
    ui::count_field("Its cost", other_.cost, 99, 1, ui::px(94));
    ImGui::SameLine();
    if ((ui::button("Add", {.width = ui::full_width}) || entered) && !trimmed(other_.name).empty()) {
        seat.submit(command_of(adding(other_)), [this] { other_.name.clear(); });
    }
}

} // namespace sandtable::platoon
