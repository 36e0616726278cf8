#include "rules/skirmish/campaign.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/mission_plans.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

Result<> check_campaign_is_on(const State& state) {
    if (state.campaign.is_on()) {
        return {};
    }
    return refuse("{}", state.campaign.exists() ? "the campaign is over" : "there is no campaign");
}

/// A save can hold far more, which leaves room for the kit that a patrol has yet to hand in.
void check_counts(const Value& stores) {
    for (const Value::Member& count : read_object(stores)) {
        reading(std::string_view(count.key), [&] { read_whole(count.value, {.min = 0, .max = 1e6}); });
    }
}

void open_muster(State& state) {
    state.men.clear();
    state.table.smoke.clear();
    clear_battle(state, Stage::muster);
}

void regroup(State& state, Side side, Play& play) {
    Platoon& platoon = state.campaign.platoons[side];
    platoon.stores = stores_to_draw_on(state, side);
    platoon.has_chosen = false;
    int rested = 0;
    for (Soldier& soldier : platoon.men) {
        if (const Man* man = find_piece(state.men, soldier.id)) {
            soldier.ce = man->ce;
            soldier.name = man->label();
        } else if (!soldier.is_dead() && soldier.ce < full_ce) {
            soldier.ce = std::min(full_ce, soldier.ce + state.options.recovery);
            ++rested;
        }
    }
    Event event{.text = fmt::format("{} has {} CE in all, and {} of its men at {} CE or more", title_of(side),
                                    total_ce(platoon), fit_men(platoon), fit_ce),
                .audience = Audience::all()};
    if (rested > 0) {
        event.working = {fmt::format("{} wounded rested, for up to {} CE each (our reading)", rested,
                                     state.options.recovery)};
    }
    play.report(std::move(event));
}

/// A battle that is over has no more secrets, but for what its men carried.
Report report_of(const State& state) {
    const BySide<Platoon>& platoons = state.campaign.platoons;
    Report report{.map = state.table.map,
                  .men = state.men,
                  .casualties = state.battle.casualties,
                  .mission = state.battle.mission,
                  .deeds = state.battle.deeds,
                  .turns = state.battle.turn,
                  .verdict = state.battle.verdict.value_or(Verdict()),
                  .ce = {total_ce(platoons.red), total_ce(platoons.blue)}};
    for (Man& man : report.men) {
        man.hidden = false;
        man.unseen.reset();
        man.destination.reset();
        man.loaded = man.spare = man.grenades = 0;
        man.hand = Hand::empty;
    }
    return report;
}

void close_battle(State& state, Play& play) {
    play.report(
        {.text = fmt::format("The platoons regroup after battle {}", state.campaign.battles.size() + 1),
         .audience = Audience::all()});
    for (const Side side : both_sides) {
        regroup(state, side, play);
    }
    state.campaign.battles.push_back(report_of(state));
}

void end_campaign(State& state, Side winner, Play& play) {
    state.campaign.winner = winner;
    state.battle.stage = Stage::over;
    play.report({.text = outcome_of(state.campaign), .audience = Audience::all()});
}

std::optional<Side> campaign_winner(const BySide<Platoon>& platoons, Play& play) {
    const BySide<bool> can_go_on{fit_men(platoons.red) > 0, fit_men(platoons.blue) > 0};
    if (can_go_on.red && can_go_on.blue) {
        return std::nullopt;
    }
    const std::pair red(can_go_on.red, total_ce(platoons.red));
    const std::pair blue(can_go_on.blue, total_ce(platoons.blue));
    if (red == blue) {
        return roll_off(play);
    }
    return red > blue ? Side::red : Side::blue;
}

Value campaign_reply(const Campaign& campaign) {
    Value reply = Value().set("battles", static_cast<int>(campaign.battles.size()));
    return campaign.winner ? reply.set("winner", encode(*campaign.winner)) : reply;
}

} // namespace

int total_ce(const Platoon& platoon) {
    int total = 0;
    for (const Soldier& soldier : platoon.men) {
        total += soldier.ce;
    }
    return total;
}

int fit_men(const Platoon& platoon) {
    return static_cast<int>(
        std::ranges::count_if(platoon.men, [](const Soldier& soldier) { return soldier.ce >= fit_ce; }));
}

std::string outcome_of(const Campaign& campaign) {
    const Side winner = *campaign.winner;
    std::string why = fmt::format("{} concedes", title_of(enemy_of(winner)));
    if (!campaign.conceded) {
        why = fit_men(campaign.platoons[winner]) > 0
                  ? fmt::format("{} has no man left at {} CE or more", title_of(enemy_of(winner)), fit_ce)
                  : fmt::format("neither has a man at {} CE, so the greater total decides (house rule)",
                                fit_ce);
    }
    return fmt::format("{} wins the campaign: {}", title_of(winner), why);
}

Result<StartCampaign> check(const State& state, const StartCampaign& order) {
    if (state.campaign.is_on() && (!state.campaign.battles.empty() || !state.battle.is_forming())) {
        return refuse("a campaign is under way: finish or concede it first");
    }
    return order;
}

Value resolve(State& state, const StartCampaign& order, Play& play) {
    state.campaign = {
        .platoons = {raised_platoon(Side::red, order.seed), raised_platoon(Side::blue, order.seed)}};
    open_muster(state);
    play.report({.text = fmt::format("A campaign opens: {} against {}", state.campaign.platoons.red.name,
                                     state.campaign.platoons.blue.name),
                 .audience = Audience::all()});
    return {};
}

Result<Regroup> check(const State& state, const Regroup& order) {
    return check_campaign_is_on(state).and_then([&] {
        return state.battle.stage == Stage::over ? Result<Regroup>(order) : refuse("the battle is not over");
    });
}

Value resolve(State& state, const Regroup& /*order*/, Play& play) {
    close_battle(state, play);
    if (const std::optional<Side> winner = campaign_winner(state.campaign.platoons, play)) {
        end_campaign(state, *winner, play);
    } else {
        const Report& last = state.campaign.battles.back();
        open_muster(state);
        if (last.mission.exists()) {
            resolve(state, mission_after(last.mission, enemy_of(last.verdict.winner)), play);
        }
    }
    return campaign_reply(state.campaign);
}

Result<Concede> check(const State& state, const Concede& order) {
    return check_fighting(order.side).and_then([&] { return check_campaign_is_on(state); }).map([&] {
        return order;
    });
}

Value resolve(State& state, const Concede& order, Play& play) {
    if (state.battle.is_on()) {
        surrender(state, order.side, play);
    }
    if (state.battle.stage == Stage::over) {
        close_battle(state, play);
    } else {
        for (const Side side : both_sides) {
            state.campaign.platoons[side].stores = stores_to_draw_on(state, side);
            state.campaign.platoons[side].has_chosen = false;
        }
        state.men.clear();
    }
    state.campaign.conceded = true;
    end_campaign(state, enemy_of(order.side), play);
    return campaign_reply(state.campaign);
}

Result<Amendment> check(const State& state, const Amend& order) {
    if (const auto sound = check_fighting(order.side).and_then([&] { return check_campaign_is_on(state); });
        !sound) {
        return refused(sound);
    }
    const Platoon& platoon = state.campaign.platoons[order.side];
    if (order.id && !platoon.find(*order.id)) {
        return refuse("there is no man {} in {}'s platoon", in_quotes(order.id->text), title_of(order.side));
    }
    if (order.ce && !order.id) {
        return refuse("'ce' needs the 'id' of a man");
    }
    if (order.new_name && trimmed(*order.new_name).empty()) {
        return refuse("'name' must not be empty");
    }
    Amendment amendment{order, platoon.stores};
    return guarded([&] {
               reading("stores", [&] {
                   if (!order.stores.is_null()) {
                       check_counts(order.stores);
                       read_into(amendment.stores, encode(platoon.stores).merge(read_object(order.stores)));
                   }
               });
           })
        .map([&] { return amendment; });
}

Value resolve(State& state, const Amendment& amendment, Play& play) {
    const Amend& order = amendment.order;
    Platoon& platoon = state.campaign.platoons[order.side];
    Event event{.text = fmt::format("The host edits {}'s platoon", title_of(order.side)),
                .audience = order.stores.is_null() ? Audience::all() : own_audience(order.side)};
    const auto change = [&]<class T>(std::string_view what, T& value, const T& wanted) {
        if (value != wanted) {
            event.working.push_back(fmt::format("{}: {} → {}", what, value, wanted));
            value = wanted;
        }
    };
    for_each_field<Stores>([&](std::string_view, int Stores::*count, const About& about) {
        change(about.label, platoon.stores.*count, amendment.stores.*count);
    });
    if (order.id) {
        Soldier& soldier = *std::ranges::find(platoon.men, *order.id, &Soldier::id);
        change("Name", soldier.name, order.new_name.value_or(soldier.name));
        change(soldier.name + "'s CE", soldier.ce, order.ce.value_or(soldier.ce));
        if (Man* man = find_piece(state.men, soldier.id)) {
            man->name = soldier.name;
            man->ce = order.ce.value_or(man->ce);
        }
    } else {
        change("Name", platoon.name, order.new_name.value_or(platoon.name));
    }
    play.report(std::move(event));
    return {};
}

} // namespace sandtable::skirmish
