#include "app/games/battalion/card_panel.hpp"

#include "app/games/battalion/ending_panel.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/command_die.hpp"
#include "rules/battalion/hits.hpp"
#include "rules/battalion/movement.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/turn.hpp"
#include "rules/battalion/victory.hpp"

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
    if (rallying_) {
        show_rally(context.seat);
        return;
    }
    if (combat.is_aimed(state)) {
        combat.show(context, anyway);
        return;
    }
    if (state.turn.number == 0) {
        show_set_up(context);
        return;
    }
    const bool has_hosts_powers = context.seat.is_hosted() || context.view().viewer() == Viewer::umpire;
    const Battalion* acting = state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr;
    if (acting) {
        const ui::Compact compact;
        if (int points = state.turn.points;
            has_hosts_powers && !acting->companies.empty() && ui::count_row("Points", points, 0, 99)) {
            context.seat.submit(command_of(SetPoints{points}));
        }
        for (int company = 0; company <= std::ssize(acting->companies); ++company) {
            show_company(context, *acting, company);
        }
        const Element* chosen = context.selection.ids.empty()
                                    ? nullptr
                                    : find_piece(state.elements, context.selection.ids.front());
        if (chosen && chosen->battalion == acting->id && !acting->companies.empty()) {
            show_orders(context, *chosen);
        }
    }
    if (has_limits(state) && (acting || anyway) && has_hosts_powers) {
        const ui::Compact compact;
        show_waiver(anyway);
    }
    if (!acting && state.turn.number == 1) {
        ui::title(state.table.title);
        ui::note(state.table.briefing);
        ui::text(victory_conditions(state.options), colours::text, ui::frame().fonts.small);
    }
    show_next_card(context);
    if (!acting && state.turn.number > 1) {
        show_early_ending(context.seat, is_ending_);
    }
}

void CardPanel::show_set_up(ToolContext& context) {
    const State& state = state_in(context.seat);
    ui::title("Before the first turn");
    if (state.battalions.empty()) {
        ui::text("Cards and command points are for battalions.");
        context.requests.wanted_tool =
            next_button(context.seat, "Raise forces") ? forces_tool : context.requests.wanted_tool;
    } else {
        show_terms(context.seat);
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
    const std::optional<Length> left = elements.front()->move_left;
    const std::string moving =
        left && *left >= state.options.contact ? context.seat.units().text(*left) + " to go, " : "";
    if (ui::list_row(name,
                     fmt::format("{}{} of {} {}", moving, acts, act_limit(battalion.grade),
                                 moving.empty() ? "actions used" : "used"),
                     context.selection.has(elements.front()->id))) {
        select(context, elements);
    }
}

void CardPanel::show_orders(ToolContext& context, const Element& element) {
    const State& state = state_in(context.seat);
    const CompanyId id{*element.battalion, element.company};
    const auto is_allowed = [&](const auto& order) { return check(state, order).map([](const auto&) {}); };
    const float width = ui::share_of_row(state.options.direct_fire ? 4 : 2);
    if (const Activate order{id, anyway};
        order_button(context.seat, {"Activate", is_allowed(order)}, width)) {
        context.seat.submit(command_of(order));
    }
    ImGui::SameLine();
    if (order_button(context.seat, {"Patrol", is_allowed(Patrol{id, anyway})}, width)) {
        patrolling = id;
        context.selection.ids.clear();
    }
    if (!state.options.direct_fire) {
        return;
    }
    ImGui::SameLine();
    if (order_button(context.seat, {"Fire", check_act(state, element, anyway).map([](const Act&) {}), SDLK_f},
                     width)) {
        if (const std::optional<Fire> fire = best_fire(state, element, anyway)) {
            combat.aim(state, *fire);
        } else {
            context.seat.report(refuse("it can hurt no identified enemy that is in range and in sight"));
        }
    }
    ImGui::SameLine();
    rallying_ = order_button(context.seat, {"Rally", is_allowed(Rally{element.id, anyway})}, width)
                    ? std::optional(element.id)
                    : rallying_;
}

void CardPanel::show_rally(ScreenSeat& seat) {
    const Rally order{*rallying_, anyway};
    const auto rally = check(state_in(seat), order);
    if (!rally) {
        rallying_.reset();
        return;
    }
    ui::text(company_called(state_in(seat), *find_piece(state_in(seat).elements, order.id)) + " rallies",
             colours::text, ui::frame().fonts.strong);
    ui::note(fmt::format(
        "A house rule. Each element that is hit shakes off one hit on a {} of {} or more: {}.",
        name_of(rally->attempt.die.die()), rally->attempt.needs, percent(rally->attempt.chance())));
    if (auto command = dice_.show("Rally them", seat.view(), command_of(order))) {
        seat.submit(std::move(*command), [this] { rallying_.reset(); });
    }
}

void CardPanel::show_patrol(ToolContext& context) {
    const Patrol order{*patrolling, anyway};
    ui::text(called(state_in(context.seat), order) + " patrols", colours::text, ui::frame().fonts.strong);
    ui::note("It searches the shaded ground. Water, high walls and wire stop it, and woods and houses stop "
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
        anyway = false;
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
