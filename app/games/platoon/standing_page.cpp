#include "app/games/platoon/standing_page.hpp"

#include "app/games/platoon/brief.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/medals.hpp"
#include "rules/platoon/rulings.hpp"

namespace sandtable::platoon {
namespace {

Colour tint_of(const Effect& effect) {
    if (effect.relieves) {
        return colours::bad.faded(0.45);
    }
    return effect.morale == 0 ? colours::panel
                              : (effect.morale > 0 ? colours::good : colours::grave)
                                    .faded(0.05 + 0.1 * std::min(4, std::abs(effect.morale)));
}

void show_opinion_chart(const Campaign& campaign, std::string_view heading, int Fortunes::*past,
                        int Reputation::*present) {
    ui::heading(heading);
    ui::line_chart(std::array{ui::Series{Side::red, opinion_history(campaign, Side::red, past, present)},
                              ui::Series{Side::blue, opinion_history(campaign, Side::blue, past, present)}},
                   200, 4);
}

void show_character(const State& state, Side side, const Man& man) {
    const Platoon& platoon = state.platoons[side];
    ui::text(title_of(platoon, man), man.is_present() ? colours::brass : colours::quiet,
             ui::frame().fonts.strong);
    ui::note(man.is_present()
                 ? fmt::format("{}: {}", man.team,
                               man.is_leader() ? powers_text(state, side, man) : "back in the ranks")
                 : fmt::format("{} in turn {}", capitalised(std::string(name_of(man.presence))), man.since));
    ui::text(portrait_of(*man.character));
    if (const std::string medals = medals_text(man); !medals.empty()) {
        ui::text(fmt::format("{}  {}", icons::medal, medals), colours::wary);
    }
    for (const Recommendation& asked :
         state.campaign ? state.campaign->standings[side].recommendations : std::vector<Recommendation>()) {
        if (asked.man == man.number) {
            ui::note(
                fmt::format("Put in for a medal in turn {}, for {}", asked.turn, wording_of(asked.feat)));
        }
    }
    ui::gap(14);
}

} // namespace

std::vector<int> opinion_history(const Campaign& campaign, Side side, int Fortunes::*past,
                                 int Reputation::*present) {
    std::vector<int> values;
    values.reserve(campaign.turns.size());
    for (const TurnRecord& turn : campaign.turns) {
        values.push_back(turn.fortunes[side].*past);
    }
    // The turn that is open has nothing to plot until its battle is over.
    if (values.size() > 1 && campaign.stage < Stage::aftermath) {
        values.pop_back();
    }
    values.back() = campaign.standings[side].reputation.*present;
    return values;
}

void show_leaders(const State& state, Side side) {
    std::vector<const Man*> men;
    for (const Man& man : state.platoons[side].men) {
        if (man.character) {
            men.push_back(&man);
        }
    }
    if (men.empty()) {
        ui::text("The leaders' characters are rolled when a campaign is mustered.");
    }
    std::ranges::stable_sort(men, std::greater(), [](const Man* man) {
        return std::tuple(!man->is_lost(), man->rank, man->officer);
    });
    const ui::Compact compact;
    const std::size_t half = (men.size() + 1) / 2;
    ui::columns(2, 4000, [&](std::size_t column) {
        for (const Man* man : column == 0 ? std::span(men).first(half) : std::span(men).subspan(half)) {
            show_character(state, side, *man);
        }
    });
}

void StandingPage::page(const State& state, Side side) {
    if (!state.campaign) {
        ui::text("Opinions and outlook belong to a campaign.");
        return;
    }
    const float charts = std::min(ui::px(560), ImGui::GetContentRegionAvail().x * 0.29F);
    ImGui::BeginChild("grid",
                      {std::min(ui::px(820), ImGui::GetContentRegionAvail().x - charts - ui::px(16)), 0});
    show_grid(state, side);
    ImGui::EndChild();
    ImGui::SameLine(0, ui::px(16));
    ImGui::BeginChild("charts", {charts, 0});
    show_opinion_chart(*state.campaign, "The CO's opinion, by turn", &Fortunes::co, &Reputation::co);
    show_opinion_chart(*state.campaign, "The men's opinion, by turn", &Fortunes::men, &Reputation::men);
    ImGui::EndChild();
}

void StandingPage::show_grid(const State& state, Side side) {
    const Reputation& reputation = state.campaign->standings[side].reputation;
    ui::heading(reputation.outlook()
                    ? "His outlook, and the way he came"
                    : fmt::format("No outlook yet: {} of his first 3 games played", reputation.games));
    const Point corner = from_imgui(ImGui::GetCursorScreenPos());
    const Point room = from_imgui(ImGui::GetContentRegionAvail());
    const Point size = glm::max(
        glm::floor(Point(room.x / outlook_columns, std::min<double>(ui::px(44), room.y / outlook_rows))),
        Point(4));
    const auto box_of = [&](Cell cell) {
        const Point min = corner + size * Point(cell.column - 1, cell.row - 1);
        return Box{min, min + size - Point(2)};
    };
    for (int place = 0; place < outlook_rows * outlook_columns; ++place) {
        const Cell cell{place / outlook_columns + 1, place % outlook_columns + 1};
        const Effect effect = effect_of(cell, state.outlook_effects);
        const Box box = box_of(cell);
        const ui::Scope scope(static_cast<std::size_t>(place));
        ImGui::SetCursorScreenPos(to_imgui(box.min));
        cell_ = ImGui::InvisibleButton("cell", to_imgui(box.size())) ? cell : cell_;
        ui::mark(word_for(cell));
        const bool is_his = reputation.outlook() == cell;
        ui::draw_plate(box, is_his ? colours::of(side) : tint_of(effect),
                       cell_ == cell ? colours::brass : colours::none);
        ui::draw_text(ui::slice(box, 12, 0), word_for(cell), is_his ? colours::white : colours::text,
                      ui::frame().fonts.small);
        ui::draw_text(ui::slice(box, 0, -3),
                      effect.relieves ? "×" : (effect.morale == 0 ? "" : with_sign(effect.morale)),
                      effect.is_house ? colours::quiet : colours::brass, ui::frame().fonts.small, 1);
    }
    std::vector<ImVec2> path;
    for (const Cell cell : reputation.path) {
        path.push_back(to_imgui({box_of(cell).min.x + ui::px(6), box_of(cell).centre().y}));
        ImGui::GetWindowDrawList()->AddCircleFilled(path.back(), ui::px(3.5), colours::pale(side).packed());
    }
    ImGui::GetWindowDrawList()->AddPolyline(path.data(), static_cast<int>(path.size()),
                                            colours::pale(side).faded(0.55).packed(), 0, ui::px(2));
}

void StandingPage::panel(ToolContext& context, Side side) {
    const State& state = state_in(context.seat);
    if (!state.campaign) {
        return;
    }
    const ui::Compact compact;
    if (cell_) {
        const Effect effect = effect_of(*cell_, state.outlook_effects);
        SetCellEffect order{{*cell_, effect.morale, effect.relieves}};
        ui::heading(
            fmt::format("{} ({})", word_for(*cell_), effect.is_house ? "house value" : "from your book"));
        const bool is_counted = ui::count_row("Morale roll", order.morale, -6, 6);
        order.relieves = order.relieves != ui::checkbox("He is relieved", order.relieves);
        if (is_counted || order.relieves != effect.relieves) {
            context.seat.submit(command_of(order));
        }
        command_button<State>(context.seat, "Put him here", AmendStanding{.side = side, .outlook = cell_});
    } else {
        ui::note("Click a cell to give it the effect that your book does.");
    }
    const Standing& standing = state.campaign->standings[side];
    const AmendStanding now{side, standing.reputation.co, standing.reputation.men,
                            {},   standing.calls,         standing.fresh_platoons};
    ui::heading("The host's ruling");
    if (const Value change = ui::edit_form(form_of(now), encode(now)); !change.is_null()) {
        context.seat.submit(command_of(AmendStanding{side}).merge(change));
    }
}

} // namespace sandtable::platoon
