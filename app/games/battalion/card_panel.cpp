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

void select(ToolContext& context, std::span<const Element* const> elements) {
    context.selection.ids.clear();
    std::ranges::transform(elements, std::back_inserter(context.selection.ids), &Piece::id);
}

} // namespace

void CardPanel::show(ToolContext& context) {
    const State& state = state_in(context.seat);
    if (patrolling && !elements_of(state, *patrolling).empty()) {
        show_patrol(context);
        return;
    }
    if (state.turn.number == 0) {
        show_set_up(context);
        return;
    }
    const Battalion* acting = state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr;
    if (acting) {
        const ui::Compact compact;
        const bool has_hosts_powers = context.seat.is_hosted() || context.view().viewer() == Viewer::umpire;
        ui::text(acting->name, colours::pale(acting->side), ui::frame().fonts.strong);
        if (int points = state.turn.points;
            has_hosts_powers && !acting->companies.empty() && ui::count_row("Points", points, 0, 99)) {
            context.seat.submit(command_of(SetPoints{points}));
        }
        for (int company = 0; company <= std::ssize(acting->companies); ++company) {
            show_company(context, *acting, company);
        }
        if (!acting->companies.empty()) {
            show_waiver(anyway_);
        }
    }
    if (!acting && state.turn.number == 1) {
        ui::title(state.table.title);
        ui::note(state.table.briefing);
    }
    show_next_card(context);
}

void CardPanel::show_set_up(ToolContext& context) {
    const State& state = state_in(context.seat);
    ui::title("Before the first turn");
    if (state.battalions.empty()) {
        ui::text("Cards and command points are for battalions.");
        context.requests.wanted_tool =
            next_button(context.seat, "Raise forces") ? forces_tool : context.requests.wanted_tool;
    } else {
        const Result<Begin> ready = check(state, Begin());
        if (!ready) {
            ui::problem(ready.error().reason);
            context.requests.wanted_tool = ui::button("Draw routes and objectives", {.width = ui::full_width})
                                               ? forces_tool
                                               : context.requests.wanted_tool;
        }
        if (ready ? next_button(context.seat, "Begin")
                  : ui::button("Begin anyway", {.width = ui::full_width})) {
            context.seat.submit(command_of(Begin{!ready}));
        }
    }
    if (!state.table.smoke.empty()) {
        command_button<State>(context.seat, "End the turn", EndTurn());
    }
}

void CardPanel::show_company(ToolContext& context, const Battalion& battalion, int company) {
    const State& state = state_in(context.seat);
    const CompanyId id{battalion.id, company};
    const std::vector<const Element*> elements = elements_of(state, id);
    if (elements.empty() || battalion.companies.empty()) {
        return;
    }
    const ui::Scope scope(static_cast<std::size_t>(company));
    const std::string name = elements.front()->formation ? "The formation" : company_name(company);
    const int acts = std::ranges::min(elements, {}, &Element::acts)->acts;
    if (ui::list_row(name, fmt::format("{} of {}", acts, act_limit(battalion.grade)),
                     context.selection.has(elements.front()->id), colours::text,
                     ImGui::GetContentRegionAvail().x - ui::px(134))) {
        select(context, elements);
    }
    ImGui::SameLine();
    const Activate order{id, anyway_};
    const auto activation = check(state, order);
    if (order_button(context.seat, {"Activate", activation.map([](const Activation&) {})}, ui::px(72))) {
        context.seat.submit(command_of(order), [&context, done = *activation] {
            context.selection.ids = done.elements;
            context.selection.allowance = done.move;
        });
    }
    ui::mark(name + ": Activate");
    ImGui::SameLine();
    if (order_button(context.seat, {"Patrol", check(state, Patrol{id, anyway_}).map([](const Patrol&) {})},
                     ui::px(56))) {
        patrolling = id;
        context.selection.ids.clear();
    }
    ui::mark(name + ": Patrol");
}

void CardPanel::show_patrol(ToolContext& context) {
    const Patrol order{*patrolling, anyway_};
    ui::text(called(state_in(context.seat), order) + " patrols", colours::text, ui::frame().fonts.strong);
    ui::note("It covers the shaded ground. Water, high walls and wire stop it, and woods and houses stop "
             "vehicles. "
             "Turn the company to look elsewhere.");
    if (order_button(
            context.seat,
            {"Send the patrol", check(state_in(context.seat), order).map([](const Patrol&) {}), SDLK_RETURN},
            ui::share_of_row(2))) {
        context.seat.submit(command_of(order), [this] { patrolling.reset(); });
    }
    ImGui::SameLine();
    patrolling = ui::button("Not now", {.width = ui::full_width}) ? std::nullopt : patrolling;
}

void CardPanel::show_next_card(ToolContext& context) {
    const State& state = state_in(context.seat);
    const std::vector<PieceId> cards = cards_left(state);
    const auto tidy = [this, &context] {
        drawn_.reset();
        anyway_ = false;
        context.selection.ids.clear();
        context.selection.allowance.reset();
    };
    // Any other view lacks the cards, and so the dice, of battalions that it has not seen.
    if (cards.empty() || context.view().viewer() != Viewer::umpire) {
        awaited_button(context.seat, TurnCard::name, SDLK_RETURN, ui::full_width, tidy);
        awaited_button(context.seat, EndTurn::name, SDLK_RETURN, ui::full_width, tidy);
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
            dice_.show("Turn it", context.view(), command_of(TurnCard{chosen > 0 ? drawn_ : std::nullopt}))) {
        context.seat.submit(std::move(*command), tidy);
    }
}

} // namespace sandtable::battalion
