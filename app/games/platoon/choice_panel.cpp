#include "app/games/platoon/choice_panel.hpp"

#include "app/games/platoon/rung_table.hpp"
#include "app/host/library.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/platoon/muster.hpp"
#include "rules/platoon/rulings.hpp"

namespace sandtable::platoon {
namespace {

void send_choice(ScreenSeat& seat, const Choose& order) {
    const Result<Choose> laid = with_its_table(*state_in(seat).campaign, order, Seed::fresh());
    seat.submit(command_of(laid.value_or(order)),
                [&seat, fault = laid.map([](const Choose&) {})] { seat.report(fault); });
}

std::string card_text(const WildCard& card) {
    std::vector<std::string> gains{card.support == 0 ? "" : with_sign(card.support) + " support",
                                   card.initiative ? "the initiative" : ""};
    std::erase(gains, "");
    return fmt::format("A wild card, for {}. {}", gains.empty() ? "what you agree" : joined(gains, " and "),
                       card.condition);
}

} // namespace

void ChoicePanel::show(ToolContext& context) {
    const Campaign& campaign = *state_in(context.seat).campaign;
    const Side side = chooser(campaign);
    if (relieving_ && check(state_in(context.seat), FreshPlatoon{*relieving_})) {
        ui::title("A fresh platoon");
        ui::text(fmt::format("It replaces {}'s for good, with new leaders.", title_of(*relieving_)));
        if (auto command = dice_.show("Bring it in", context.view(), command_of(FreshPlatoon{*relieving_}))) {
            context.seat.submit(std::move(*command), [this] { relieving_.reset(); });
        }
        relieving_ = ui::button("Not now", {.width = ui::full_width}) ? std::nullopt : relieving_;
        return;
    }
    if (side == Side::neutral) {
        ui::title("The initiative");
        ui::note("Nobody has it, so each side rolls a d6.");
        if (auto command = dice_.show("Roll", context.view(), command_of(RollOff()))) {
            context.seat.submit(std::move(*command));
        }
    } else {
        ui::title(fmt::format("{} {}", title_of(side),
                              campaign.stage == Stage::attacked ? "is attacked" : "chooses"),
                  colours::pale(side));
    }
    bool is_first = true;
    for (const Offer& offer : offers(campaign)) {
        const bool is_usual = std::exchange(is_first, false);
        if (order_button(context.seat, {offer.title, {}, is_usual ? SDLK_RETURN : SDLK_UNKNOWN})) {
            send_choice(context.seat, {offer.choice, defence_});
        }
        if (offer.choice == Choice::dig_in && front_of(campaign, side)) {
            ui::choice_row("With", defence_);
        }
        ui::note(offer.consequence);
    }
    for (const Side each : both_sides) {
        show_reserves(context.seat, each);
    }
}

void ChoicePanel::show_reserves(ScreenSeat& seat, Side side) {
    const State& state = state_in(seat);
    if (check(state, FreshPlatoon{side}) && ui::button(fmt::format("{}'s fresh platoon", title_of(side)),
                                                       {.width = ui::full_width, .icon = icons::users})) {
        relieving_ = side;
    }
    for (const WildCard& card : state.campaign->plan.force(side).wild_cards) {
        if (const PlayCard order{side, card.name}; check(state, order)) {
            command_button<State>(seat, fmt::format("{} plays {}", title_of(side), card.name), order);
            ui::note(card_text(card));
        }
    }
}

void show_rung(ScreenSeat& seat, int rung) {
    const Campaign& campaign = *state_in(seat).campaign;
    const Rung& planned = campaign.plan.rungs[rung];
    const Holding& holding = campaign.ladder[rung];
    ui::title(planned.name, colours::pale(holding.holder));
    ui::text(fmt::format("Scenario {}, {}. {}", static_cast<int>(planned.scenario),
                         title_of(planned.scenario), planned.terrain));
    if (holding.table) {
        ui::note("It has been fought over, and keeps its table.");
    }
    ui::heading("The host's ruling");
    if (Side holder = holding.holder; ui::choice_row("Held by", holder)) {
        seat.submit(command_of(AmendLadder{rung + 1, holder}));
    }
    if (ui::checkbox("Consolidated", holding.consolidated)) {
        seat.submit(command_of(AmendLadder{.rung = rung + 1, .consolidated = !holding.consolidated}));
    }
    for (const Defence defence : {Defence::minefield, Defence::entrenchment, Defence::wire}) {
        int count = static_cast<int>(std::ranges::count(holding.defences, defence));
        if (ui::count_row(capitalised(std::string(name_of(defence))), count, 0, 99)) {
            std::vector<Defence> defences = holding.defences;
            std::erase(defences, defence);
            defences.insert(defences.end(), count, defence);
            seat.submit(command_of(AmendLadder{.rung = rung + 1, .defences = defences}));
        }
    }
    if (Side side = campaign.initiative; ui::choice_row("Initiative", side, 2)) {
        seat.submit(command_of(AmendLadder{.initiative = side}));
    }
    if (int turns = campaign.plan.turns(); ui::count_row("Turn limit", turns, 0, most_turns)) {
        seat.submit(command_of(AmendLadder{.turn_limit = turns}));
    }
}

} // namespace sandtable::platoon
