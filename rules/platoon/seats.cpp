#include "rules/platoon/seats.hpp"

#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/firing.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/muster.hpp"
#include "rules/platoon/organising.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/platoon/phases.hpp"
#include "rules/platoon/pulling_out.hpp"
#include "rules/platoon/supports.hpp"
#include "rules/platoon/withdrawal.hpp"

namespace sandtable::platoon {
namespace {

/// The fighting is the players' own, so any result can be declared until a side has left the table.
std::vector<Action> verdicts(const State& state) {
    std::vector<Action> actions;
    for (const Side winner : {Side::red, Side::blue, Side::neutral}) {
        if (winner_by_withdrawal(state).value_or(winner) == winner) {
            actions.push_back(
                {winner == Side::neutral ? "It is a draw" : fmt::format("{} has won", title_of(winner)),
                 command_of(Decide{winner})});
        }
    }
    return actions;
}

std::vector<Action> host_actions(const State& state) {
    if (!state.campaign) {
        return {};
    }
    switch (state.campaign->stage) {
    case Stage::muster: return {{"Muster the platoons", command_of(Muster())}};
    case Stage::aftermath: return {{"Go on after the battle", command_of(After())}};
    case Stage::battle: return verdicts(state);
    default: return {};
    }
}

std::vector<Action> actions_for(const View& view, const Sender& sender) {
    const auto& state = view.as<State>();
    if (sender.seat.is_host()) {
        return host_actions(state);
    }
    if (!state.campaign || state.campaign->stage == Stage::battle) {
        return winner_by_withdrawal(state) || state.declared_winner
                   ? std::vector<Action>()
                   : std::vector<Action>{{"Withdraw", command_of(Withdraw{sender.side})}};
    }
    std::vector<Action> actions{{"Roll for the initiative", command_of(RollOff())}};
    for (const Offer& offer : offers(*state.campaign)) {
        actions.push_back({offer.title, command_of(Choose{offer.choice})});
    }
    return actions;
}

Prompt prompt_in(const View& view, Side /*first*/) {
    const auto& state = view.as<State>();
    if (const Side side = state.campaign ? chooser(*state.campaign) : Side::neutral; side != Side::neutral) {
        return {side, fmt::format("{} {}", title_of(side),
                                  state.campaign->stage == Stage::attacked ? "is attacked, and must answer"
                                                                           : "has the initiative")};
    }
    if (const Side side = state.patrol_mover; side != Side::neutral && !is_patrol_over(state)) {
        return {side, fmt::format("{} moves a patrol marker", title_of(side))};
    }
    return {};
}

Result<> is_own_choice(const Petition& petition) {
    const std::optional<Campaign>& campaign = petition.view.as<State>().campaign;
    return petition.is_turn_of(campaign ? chooser(*campaign) : Side::neutral);
}

} // namespace

Seating seating() {
    using enum Grant::Sight;
    std::vector<Grant> grants{
        {Withdraw::name, {"side", "rout"}, is_for_own_side},
        {PullOut::name, {"side", "rout", "parties"}, is_for_own_side},
        {Deploy::name, {"side", "group", "man", "at", "facing"}, is_for_own_side},
        {DeploySupport::name, {"side", "name", "at", "facing", "kind", "crew"}, is_for_own_side},
        {MarkSupport::name, {"id", "shock", "nerve", "leaves"}, is_for_own_piece},
        {rule_file::Attack::name, {"procedure", "by", "target", "weapon"}, is_by_own_piece},
        {MoveMen::name, {"moves"}, moves_own_pieces},
        {WriteAccount::name, {"side", "turn", "text"}, is_for_own_side},
        {Advance::name, {"id", "to"}, is_for_own_piece},
        {PlaceJumpOff::name, {"id", "at"}, is_for_own_piece},
        {SetTally::name, {"side", "morale", "points"}, is_for_own_side},
        {Shock::name, {"side", "team", "shock", "nerve"}, is_for_own_side},
        {Assign::name, {"side", "man", "to"}, is_for_own_side},
        {ChooseSupport::name, {"side", "items"}, is_for_own_side},
        {FreshPlatoon::name, {"side"}, is_for_own_side},
        {PlayCard::name, {"side", "card"}, is_for_own_side},
        {Choose::name, {"choice", "defence", "map"}, is_own_choice},
        {RollOff::name, {}, nullptr, blind}};
    // The fighting and the bookkeeping are an open book, so either player keeps them for both.
    std::vector<Grant> unhosted{
        {Muster::name, {}},
        {RollOff::name, {}},
        {RollMorale::name, {"modifier"}},
        {ChooseSupport::name, {"side", "base", "items"}, is_for_own_side},
        {StartPatrol::name, {"side", "at", "markers", "along"}, is_for_own_side},
        {EndPatrol::name, {}, nullptr, blind},
        {SetTally::name, {"side", "morale", "points", "others_killed", "command_dice"}},
        {NextPhase::name, {"side", "turn"}},
        {MarkSupport::name, {"id", "shock", "lost", "nerve", "leaves"}},
        {SetEntry::name, {"side", "edge", "depth", "markers", "jump_offs", "scenario", "attacks"}},
        {Kill::name, {"side", "team", "man", "id", "count"}},
        {Shock::name, {"side", "team", "shock", "nerve"}},
        {MarkLeader::name, {"side", "man", "wounds", "deed", "extra"}},
        {Decide::name, {"winner"}},
        {After::name, {"way", "relieve", "call", "gives_ground", "defence", "invent_characters"}}};
    return with_table_grants({.grants = std::move(grants),
                              .unhosted = std::move(unhosted),
                              .yields = {RollOff::name, Choose::name, Advance::name},
                              .actions = actions_for,
                              .prompt = prompt_in});
}

} // namespace sandtable::platoon
