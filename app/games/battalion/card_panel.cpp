#include "app/games/battalion/card_panel.hpp"

#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/command_die.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/turn.hpp"

namespace sandtable::battalion {
namespace {

void select(Desk& desk, std::span<const Element* const> elements) {
    desk.selection.clear();
    std::ranges::transform(elements, std::back_inserter(desk.selection), &Piece::id);
}

} // namespace

void CardPanel::show(Desk& desk) {
    const State& state = state_in(desk);
    if (patrolling && !elements_of(state, *patrolling).empty()) {
        show_patrol(desk);
        return;
    }
    if (state.turn.number == 0) {
        show_set_up(desk);
        return;
    }
    const Battalion* acting = state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr;
    if (acting) {
        const ui::Compact compact;
        ui::text(acting->name, colours::pale(acting->side), ui::frame().fonts.strong);
        if (int points = state.turn.points;
            !acting->companies.empty() && ui::count_row("Points", points, 0, 99)) {
            desk.submit(command_of(SetPoints{points}));
        }
        for (int company = 0; company <= std::ssize(acting->companies); ++company) {
            show_company(desk, *acting, company);
        }
        show_waiver(anyway_);
    }
    if (!acting && state.turn.number == 1) {
        ui::title(state.table.title);
        ui::note(state.table.briefing);
    }
    show_next_card(desk);
}

void CardPanel::show_set_up(Desk& desk) {
    const State& state = state_in(desk);
    ui::title("Before the first turn");
    if (state.battalions.empty()) {
        ui::text("Cards and command points are for battalions.");
        desk.wanted_tool = next_button(desk, "Raise forces") ? forces_tool : desk.wanted_tool;
    } else {
        const Result<Begin> ready = check(state, Begin());
        if (!ready) {
            ui::problem(ready.error().reason);
            desk.wanted_tool = ui::button("Draw routes and objectives", {.width = ui::full_width})
                                   ? forces_tool
                                   : desk.wanted_tool;
        }
        if (ready ? next_button(desk, "Begin") : ui::button("Begin anyway", {.width = ui::full_width})) {
            desk.submit(command_of(Begin{!ready}));
        }
    }
    if (!state.table.smoke.empty()) {
        command_button<State>(desk, "End the turn", EndTurn());
    }
}

void CardPanel::show_company(Desk& desk, const Battalion& battalion, int company) {
    const State& state = state_in(desk);
    const CompanyId id{battalion.id, company};
    const std::vector<const Element*> elements = elements_of(state, id);
    if (elements.empty() || battalion.companies.empty()) {
        return;
    }
    const ui::Scope scope(static_cast<std::size_t>(company));
    const std::string name = elements.front()->formation ? "The formation" : company_name(company);
    const int acts = std::ranges::min(elements, {}, &Element::acts)->acts;
    if (ui::list_row(name, fmt::format("{} of {}", acts, act_limit(battalion.grade)),
                     desk.is_selected(elements.front()->id), colours::text,
                     ImGui::GetContentRegionAvail().x - ui::px(134))) {
        select(desk, elements);
    }
    ImGui::SameLine();
    const Activate order{id, anyway_};
    const auto activation = check(state, order);
    if (order_button(desk, {"Activate", activation.map([](const Activation&) {})}, ui::px(72))) {
        desk.submit(command_of(order), [&desk, done = *activation] {
            desk.selection = done.elements;
            desk.allowance = done.move;
        });
    }
    ui::mark(name + ": Activate");
    ImGui::SameLine();
    if (order_button(desk, {"Patrol", check(state, Patrol{id, anyway_}).map([](const Patrol&) {})},
                     ui::px(56))) {
        patrolling = id;
        desk.selection.clear();
    }
    ui::mark(name + ": Patrol");
}

void CardPanel::show_patrol(Desk& desk) {
    const Patrol order{*patrolling, anyway_};
    ui::text(called(state_in(desk), order) + " patrols", colours::text, ui::frame().fonts.strong);
    ui::note("It covers the shaded ground. Water, high walls and wire stop it, and woods and houses stop "
             "vehicles. "
             "Turn the company to look elsewhere.");
    if (order_button(desk,
                     {"Send the patrol", check(state_in(desk), order).map([](const Patrol&) {}), SDLK_RETURN},
                     ui::share_of_row(2))) {
        desk.submit(command_of(order), [this] { patrolling.reset(); });
    }
    ImGui::SameLine();
    patrolling = ui::button("Not now", {.width = ui::full_width}) ? std::nullopt : patrolling;
}

void CardPanel::show_next_card(Desk& desk) {
    const State& state = state_in(desk);
    const std::vector<PieceId> cards = cards_left(state);
    const auto tidy = [this, &desk] {
        drawn_.reset();
        anyway_ = false;
        desk.selection.clear();
        desk.allowance.reset();
    };
    if (cards.empty()) {
        // A side's own view lacks the cards of battalions that it has not seen.
        if (desk.view().viewer() != Viewer::umpire &&
            ui::button("Any other card", {.width = ui::full_width})) {
            desk.submit(command_of(TurnCard()), tidy);
        }
        if (next_button(desk, "End the turn")) {
            desk.submit(command_of(EndTurn()), tidy);
        }
        return;
    }
    ui::heading("The next card");
    std::vector<std::string> choices{"At random"};
    for (const PieceId& id : cards) {
        const Battalion& battalion = *find_battalion(state, id);
        choices.push_back(fmt::format("{}'s {}", title_of(battalion.side), battalion.name));
    }
    const auto chosen =
        drawn_ && lists(cards, *drawn_) ? std::ranges::find(cards, *drawn_) - cards.begin() + 1 : 0;
    if (const auto clicked = ui::dropdown(
            "The next card", std::vector<std::string_view>(choices.begin(), choices.end()), chosen)) {
        drawn_ = *clicked == 0 ? std::nullopt : std::optional(cards[*clicked - 1]);
    }
    if (auto command =
            dice_.show("Turn it", desk.view(), command_of(TurnCard{chosen > 0 ? drawn_ : std::nullopt}))) {
        desk.submit(std::move(*command), tidy);
    }
}

} // namespace sandtable::battalion
