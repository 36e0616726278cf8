#include "app/games/skirmish/muster_page.hpp"

#include "app/games/skirmish/roster_row.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/muster.hpp"

namespace sandtable::skirmish {
namespace {

constexpr double roster_width = 250;
constexpr double widest_page = 900;

std::vector<Kit> first_draft(const State& state, Side side) {
    const bool keeps_its_men = state.campaign.platoons[side].has_chosen || !staying_on(state, side).empty();
    return keeps_its_men ? same_as_last_time(state, side) : usual_patrol(state, side);
}

void show_stores(const Stores& left, const Stores& whole) {
    std::size_t index = 0;
    Box line;
    for_each_field<Stores>([&](std::string_view, int Stores::*count, const About& about) {
        constexpr std::size_t across = 3;
        line = index % across == 0 ? ui::row(16) : line;
        const double width = line.size().x / ui::frame().scale / across;
        const double from = width * static_cast<double>(index++ % across);
        const Box cell = ui::slice(line, from, from + width - 16);
        ui::draw_text(cell, about.label, colours::quiet, ui::frame().fonts.small);
        ui::draw_text(cell, fmt::format("{} of {}", left.*count, whole.*count),
                      left.*count < 0 ? colours::bad : colours::text, ui::frame().fonts.small, 1);
    });
}

} // namespace

void MusterPage::show(ToolContext& context, Side side, const std::function<void()>& sent) {
    const State& state = state_in(context.seat);
    const Platoon& platoon = state.campaign.platoons[side];
    if (const std::pair wanted(side, state.campaign.battles.size());
        std::exchange(drafted_for_, wanted) != wanted) {
        draft_ = first_draft(state, side);
    }
    std::erase_if(draft_, [&](const Kit& kit) { return !platoon.find(kit.id); });

    const double width = std::min<double>(ImGui::GetContentRegionAvail().x, ui::px(widest_page));
    ImGui::Indent(static_cast<float>((ImGui::GetContentRegionAvail().x - width) / 2) + 0.01F);
    ImGui::BeginChild("roster", {ui::px(roster_width), 0});
    show_roster(state, side);
    ImGui::EndChild();
    ImGui::SameLine(0, ui::px(26));
    ImGui::BeginChild("kits",
                      {std::max(ui::px(200), static_cast<float>(width) - ui::px(roster_width + 26)), 0});
    show_kits(state, side);
    const ChoosePatrol order{side, draft_};
    const Result<> allowed = draft_.empty() ? refuse("pick at least one man")
                                            : check(state, order).map([](const ChoosePatrol&) {});
    ui::gap(8);
    if (order_button(context.seat, {"Send them out", allowed, SDLK_RETURN}, ui::px(180))) {
        context.seat.submit(command_of(order), sent);
    }
    if (!allowed) {
        ui::problem(allowed.error().reason);
    }
    ImGui::EndChild();
}

void MusterPage::show_roster(const State& state, Side side) {
    const Platoon& platoon = state.campaign.platoons[side];
    const std::vector<PieceId> staying = staying_on(state, side);
    ui::title(platoon.name, colours::pale(side));
    for (const Soldier& soldier : platoon.men) {
        const auto kit = std::ranges::find(draft_, soldier.id, &Kit::id);
        const bool goes = kit != draft_.end();
        const bool is_fixed =
            lists(staying, soldier.id) || (!staying.empty() && !state.options.winner_fills_up);
        const bool may_change = !is_fixed && !soldier.is_dead() && (goes || draft_.size() < patrol_size);
        const RosterRow row = show_roster_row(soldier, goes);
        ui::draw_text(ui::slice(row.rest, -18, 0), goes ? icons::check : "", colours::brass,
                      ui::frame().fonts.small);
        if (!may_change && !soldier.is_dead()) {
            ui::tooltip(is_fixed ? "The winning patrol stays on as it is"
                                 : "Six are chosen: click one of them to drop him first");
        } else if (row.clicked && goes) {
            draft_.erase(kit);
        } else if (row.clicked && may_change) {
            draft_.push_back(kit_to_join(state, side, draft_, soldier.id));
        }
    }
}

void MusterPage::show_kits(const State& state, Side side) {
    const Platoon& platoon = state.campaign.platoons[side];
    const bool is_fixed = !staying_on(state, side).empty();
    int ce = 0;
    for (const Kit& kit : draft_) {
        ce += platoon.find(kit.id)->ce;
    }
    ui::title(fmt::format("The patrol for battle {}", state.campaign.battles.size() + 1));
    ui::text(
        fmt::format("{} With {} CE it breaks at a loss of {}.",
                    is_fixed ? "It won, so its survivors hold the field." : "Click men to pick up to six.",
                    ce, break_loss(ce)),
        colours::quiet);
    if (ui::button("Same as last time",
                   {.enabled = !platoon.patrol.empty(),
                    .tip = "The same men and kit, with the fittest in the places of the dead"})) {
        draft_ = same_as_last_time(state, side);
    }
    ImGui::SameLine();
    if (ui::button(is_fixed ? "The usual kit" : "The fittest, with the usual kit")) {
        draft_ = usual_patrol(state, side);
    }
    ui::gap(6);

    const float column = (ImGui::GetContentRegionAvail().x - ui::px(24)) / 4;
    const auto move_to = [&](int index) {
        ImGui::SameLine((column + ui::px(8)) * static_cast<float>(index));
    };
    int index = 0;
    for (const std::string_view heading : names("Man", "Weapon", "Rounds", "Grenades")) {
        if (index++ > 0) {
            move_to(index - 1);
        }
        ui::note(heading);
    }
    for (Kit& kit : draft_) {
        const ui::Scope scope(kit.id.text);
        const Soldier& soldier = *platoon.find(kit.id);
        ImGui::Dummy({column, ImGui::GetFrameHeight()});
        ui::draw_text(ui::slice(ui::last_box(), 0, -30), soldier.name, colours::text, ui::frame().fonts.body);
        ui::draw_text(ui::last_box(), std::to_string(soldier.ce), colour_of_ce(soldier.ce),
                      ui::frame().fonts.small, 1);
        move_to(1);
        if (const auto weapon = ui::dropdown(soldier.name + "'s weapon", enum_names<Weapon>,
                                             static_cast<std::size_t>(kit.weapon), column)) {
            kit.weapon = static_cast<Weapon>(*weapon);
            kit.rounds = usual_rounds(kit.weapon, state.options);
        }
        move_to(2);
        ui::count_field(soldier.name + "'s rounds", kit.rounds, most_rounds, 5, column);
        move_to(3);
        ui::count_field(soldier.name + "'s grenades", kit.grenades, most_grenades, 1, column);
    }
    ui::heading("Left in the stores");
    const Stores stores = stores_to_draw_on(state, side);
    show_stores(after_drawing(stores, draft_), stores);
    ui::note("There is no resupply. Survivors hand back what they have not used; the dead's kit is lost.");
}

} // namespace sandtable::skirmish
