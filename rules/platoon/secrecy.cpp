#include "rules/platoon/secrecy.hpp"

#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/ladder.hpp"

namespace sandtable::platoon {

void add_known(State& known, const State& state, Viewer viewer) {
    known.platoons = state.platoons;
    known.campaign = state.campaign;
    known.earlier = state.earlier;
    known.outlook_effects = state.outlook_effects;
    known.patrol_mover = state.patrol_mover;
    known.phase = state.phase;
    known.entries = state.entries;
    known.declared_winner = state.declared_winner;
    known.rules = state.rules;
    known.fallen = known_part(state.fallen, viewer);
    for (const Side side : both_sides) {
        const Tally& tally = state.tallies[side];
        known.tallies[side] =
            own_audience(side).includes(viewer)
                ? tally
                : Tally{tally.morale,       tally.points,          tally.others_killed, tally.left,
                        tally.card_support, tally.starting_morale, tally.command_dice};
    }
}

Value shown_status(const State& state) {
    Value status = Value().set("tallies", encode(state.tallies)).set("platoons", encode(state.platoons));
    if (const std::optional<BattleResult> result = battle_result(state)) {
        status.set("result", encode(*result));
    }
    if (state.phase.number > 0) {
        status.set("phase", encode(state.phase));
    }
    if (!state.campaign) {
        return status;
    }
    const Campaign& campaign = *state.campaign;
    std::vector<Side> holders;
    std::ranges::transform(campaign.ladder, std::back_inserter(holders), &Holding::holder);
    const std::vector<Offer> legal = offers(campaign);
    std::vector<Choice> choices;
    std::ranges::transform(legal, std::back_inserter(choices), &Offer::choice);
    Value shown = Value()
                      .set("turn", campaign.turn())
                      .set("stage", encode(campaign.stage))
                      .set("initiative", encode(campaign.initiative))
                      .set("holders", encode(holders))
                      .set("choices", encode(choices));
    if (campaign.stage == Stage::aftermath) {
        shown.set("step", encode(campaign.step));
    } else if (campaign.stage == Stage::over) {
        shown.set("winner", encode(campaign.winner));
    }
    for (const Side side : both_sides) {
        shown.set(name_of(side),
                  encode(campaign.standings[side].reputation).set("calls", campaign.standings[side].calls));
    }
    return status.set("campaign", std::move(shown));
}

} // namespace sandtable::platoon
