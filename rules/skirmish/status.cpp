#include "rules/skirmish/status.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

Value patrol_status(const State& state, Side side) {
    const Strength patrol = strength_of(state, side);
    return Value()
        .set("ce", patrol.ce)
        .set("lost", patrol.lost())
        .set("breaks_at", break_loss(patrol.starting_ce))
        .set("af", af_left(state, side))
        .set("af_to_come", af_to_come(state, side));
}

Value campaign_status(const Campaign& campaign) {
    Value::List battles;
    for (const Report& report : campaign.battles) {
        battles.push_back(encode(report.verdict).set("table", report.map->name).set("ce", encode(report.ce)));
    }
    Value status = encode(campaign.platoons).set("battles", std::move(battles));
    return campaign.winner ? status.set("winner", encode(*campaign.winner)) : status;
}

} // namespace

Value shown_status(const State& state) {
    Value status = Value::Object();
    if (state.battle.stage != Stage::free_play) {
        status.set("battle", status_of(state)
                                 .set("red", patrol_status(state, Side::red))
                                 .set("blue", patrol_status(state, Side::blue)));
    }
    if (state.battle.mission.exists()) {
        status.set("mission", encode(state.battle.mission).set("orders", orders_for(state, Side::neutral)));
    }
    if (const auto& verdict = state.battle.verdict; verdict && state.battle.stage == Stage::over) {
        status.set("result", Value()
                                 .set("winner", encode(verdict->winner))
                                 .set("why", to_text(*verdict, state.battle.mission)));
    }
    if (state.campaign.exists()) {
        status.set("campaign", campaign_status(state.campaign));
    }
    return status;
}

} // namespace sandtable::skirmish
