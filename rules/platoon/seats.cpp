#include "rules/platoon/seats.hpp"

#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/muster.hpp"
#include "rules/platoon/organising.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/platoon/pulling_out.hpp"
#include "rules/platoon/withdrawal.hpp"

namespace sandtable::platoon {
namespace {

std::vector<Action> host_actions(const State& state) {
    if (!state.campaign) {
        return {};
    }
    switch (state.campaign->stage) {
    case Stage::muster: return {{"Muster the platoons", command_of(Muster())}};
    case Stage::aftermath: return {{"Go on after the battle", command_of(After())}};
    case Stage::battle:
        return {{"Red has won", command_of(Decide{Side::red})},
                {"Blue has won", command_of(Decide{Side::blue})},
                {"It is a draw", command_of(Decide{Side::neutral})}};
    default: return {};
    }
}

std::vector<Action> actions_for(const View& view, const Sender& sender) {
    const auto& state = view.as<State>();
    if (sender.seat.is_host()) {
        return host_actions(state);
    }
    if (!state.campaign || state.campaign->stage == Stage::battle) {
        return state.tallies[sender.side].left
                   ? std::vector<Action>()
                   : std::vector<Action>{{"Withdraw", command_of(Withdraw{sender.side})}};
    }
    std::vector<Action> actions{{"Roll for the initiative", command_of(RollOff())}};
    for (const Offer& offer : offers(*state.campaign)) {
        actions.push_back({offer.title, command_of(Choose{offer.choice})});
    }
    return actions;
}

Result<> is_own_choice(const Petition& petition) {
    const std::optional<Campaign>& campaign = petition.view.as<State>().campaign;
    return petition.is_turn_of(campaign ? chooser(*campaign) : Side::neutral);
}

} // namespace

Seating seating() {
    using enum Grant::Sight;
    std::vector<Grant> grants{{Withdraw::name, {"side", "rout"}, is_for_own_side},
                              {PullOut::name, {"side", "rout", "parties"}, is_for_own_side},
                              {Deploy::name, {"side", "group", "at", "facing"}, is_for_own_side},
                              {Advance::name, {"id", "to"}, is_for_own_piece},
                              {PlaceJumpOff::name, {"id", "at"}, is_for_own_piece},
                              {SetTally::name, {"side", "morale", "points"}, is_for_own_side},
                              {Shock::name, {"side", "team", "shock", "nerve"}, is_for_own_side},
                              {Assign::name, {"side", "man", "to"}, is_for_own_side},
                              {ChooseSupport::name, {"side", "items"}, is_for_own_side},
                              {FreshPlatoon::name, {"side"}, is_for_own_side},
                              {PlayCard::name, {"side", "card"}, is_for_own_side},
                              {Choose::name, {"choice", "defence"}, is_own_choice},
                              {RollOff::name, {}, nullptr, blind}};
    std::ranges::move(table_grants(), std::back_inserter(grants));
    return {std::move(grants), actions_for};
}

} // namespace sandtable::platoon
