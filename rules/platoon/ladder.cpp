#include "rules/platoon/ladder.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/aftermath.hpp"

namespace sandtable::platoon {
namespace {

int rungs_held(const Campaign& campaign, Side side) {
    return static_cast<int>(std::ranges::count(campaign.ladder, side, &Holding::holder));
}

/// The rung that is so many from a side's own end.
int from_end(const Campaign& campaign, Side side, int count) {
    return side == Side::red ? count : static_cast<int>(campaign.ladder.size()) - 1 - count;
}

bool is_last_rung(const Campaign& campaign, Side side, int rung) {
    return campaign.plan.has_half(side) && rung == from_end(campaign, side, 0);
}

Offer offer_of_attack(const Campaign& campaign, Side side, Choice choice) {
    const Engagement attack = attack_by(campaign, side, choice);
    const std::string& place = campaign.plan.rungs[attack.rung].name;
    const std::string_view verb = campaign.stage == Stage::handed ? "Counter-attack" : "Attack";
    return {choice,
            choice == Choice::assault ? "Counter-attack as scenario 3" : fmt::format("{}: {}", verb, place),
            fmt::format("Scenario {}, {}. Winning takes {}.", static_cast<int>(attack.scenario),
                        title_of(attack.scenario),
                        is_last_rung(campaign, enemy_of(side), attack.rung)
                            ? "the rung and the campaign"
                            : "the rung and keeps the initiative")};
}

bool can_consolidate(const Campaign& campaign, Side side) {
    const auto front = front_of(campaign, side);
    return front && campaign.plan.rungs[*front].scenario == Scenario::attack_and_defend &&
           campaign.plan.rungs[*front].side == enemy_of(side) && !campaign.ladder[*front].consolidated;
}

void add_defence(const Scribe& scribe, Side side, Defence defence) {
    if (const auto front = front_of(scribe.campaign, side)) {
        scribe.campaign.ladder[*front].defences.push_back(defence);
        scribe.note(side, fmt::format("Adds {} at {}",
                                      row_for(names("a minefield", "an entrenchment", "wire"), defence),
                                      scribe.campaign.plan.rungs[*front].name));
    } else {
        scribe.note(side, "Waits");
    }
}

void open_battle(const Scribe& scribe, const std::optional<Map>& map) {
    Campaign& campaign = scribe.campaign;
    const Engagement attack = *campaign.now().engagement;
    const Side defender = enemy_of(attack.attacker);
    clear_table(scribe.state, campaign.ladder[attack.rung].table.value_or(
                                  Battlefield(map.value_or(Map{.name = "Bare table"}))));
    scribe.state.tallies[defender].points = attack.scenario == Scenario::delaying_action ? 3 : 0;
    campaign.stage = Stage::battle;
    campaign.now().was_fought = true;
    scribe.note(defender, "Stands and fights");
}

int failures_at_first_rung(const Campaign& campaign, Side side) {
    const int first = static_cast<int>(std::ranges::count(campaign.plan.rungs, side, &Rung::side));
    int failures = 0;
    for (const TurnRecord& turn : campaign.turns) {
        if (turn.engagement && turn.engagement->attacker == side &&
            turn.engagement->rung == from_end(campaign, side, first) && turn.fortunes[side].outcome) {
            if (turn.winner == side) {
                return 0;
            }
            ++failures;
        }
    }
    return campaign.plan.force(side).must_take_first_rung ? failures : 0;
}

} // namespace

std::optional<int> target_of(const Campaign& campaign, Side side) {
    const int held = rungs_held(campaign, side);
    return held < std::ssize(campaign.ladder) ? std::optional(from_end(campaign, side, held)) : std::nullopt;
}

std::optional<int> front_of(const Campaign& campaign, Side side) {
    const int held = rungs_held(campaign, side);
    return held > 0 ? std::optional(from_end(campaign, side, held - 1)) : std::nullopt;
}

Side chooser(const Campaign& campaign) {
    if (campaign.stage == Stage::attacked) {
        return enemy_of(campaign.now().engagement->attacker);
    }
    return campaign.stage == Stage::initiative || campaign.stage == Stage::handed ? campaign.initiative
                                                                                  : Side::neutral;
}

Engagement attack_by(const Campaign& campaign, Side side, Choice choice) {
    const int rung = *target_of(campaign, side);
    const Scenario usual =
        choice == Choice::assault ? Scenario::attack_and_defend : campaign.plan.rungs[rung].scenario;
    return {side, rung, campaign.ladder[rung].consolidated ? Scenario::attack_on_an_objective : usual};
}

std::vector<Offer> offers(const Campaign& campaign) {
    const Side side = chooser(campaign);
    if (side == Side::neutral) {
        return {};
    }
    const std::string_view enemy = title_of(enemy_of(side));
    if (campaign.stage == Stage::attacked) {
        const Engagement attack = *campaign.now().engagement;
        return {
            {Choice::fight, "Fight",
             fmt::format("Scenario {}, {}, as the defender.", static_cast<int>(attack.scenario),
                         title_of(attack.scenario))},
            {Choice::give_ground, "Give ground hastily",
             fmt::format("{} takes {} with no battle. {}", enemy, campaign.plan.rungs[attack.rung].name,
                         is_last_rung(campaign, side, attack.rung) ? "That loses the campaign."
                                                                   : "Your CO may think the worse of you.")}};
    }
    const bool is_handed = campaign.stage == Stage::handed;
    std::vector<Offer> legal;
    if (target_of(campaign, side)) {
        legal.push_back(offer_of_attack(campaign, side, Choice::attack));
        if (is_handed &&
            attack_by(campaign, side, Choice::assault) != attack_by(campaign, side, Choice::attack)) {
            legal.push_back(offer_of_attack(campaign, side, Choice::assault));
        }
    }
    const auto front = front_of(campaign, side);
    if (!is_handed && can_consolidate(campaign, side)) {
        legal.push_back({Choice::consolidate, "Consolidate",
                         fmt::format("{} can then be attacked only as scenario 6. {} gets the initiative.",
                                     campaign.plan.rungs[*front].name, enemy)});
    }
    const std::string then = is_handed ? "The turn ends with no battle, and the wounded come back."
                                       : fmt::format("{} gets the initiative.", enemy);
    legal.push_back({Choice::dig_in, front ? "Halt and dig in" : "Wait",
                     front ? fmt::format("One defence at {}, until it is left. {}",
                                         campaign.plan.rungs[*front].name, then)
                           : then});
    return legal;
}

Result<RollOff> check(const State& state, const RollOff& order) {
    return require_stage(state, {Stage::roll_off}).map([&] { return order; });
}

Value resolve(State& state, const RollOff& /*order*/, Play& play) {
    const Scribe scribe(state, play);
    std::vector<std::string> throws;
    BySide<int> faces;
    do {
        for (const Side side : both_sides) {
            faces[side] = play.dice.roll({subject_of(side).under(
                "the-initiative", fmt::format("the initiative, throw {}", throws.size() + 1))});
        }
        throws.push_back(fmt::format("Red {}, Blue {}", faces.red, faces.blue));
    } while (faces.red == faces.blue && !play.dice.has_run_out());
    scribe.campaign.initiative = faces.red > faces.blue ? Side::red : Side::blue;
    scribe.campaign.stage = Stage::initiative;
    scribe.note(scribe.campaign.initiative, "Wins the initiative", joined(throws, "; "));
    return Value().set("initiative", encode(scribe.campaign.initiative));
}

Result<Choose> check(const State& state, const Choose& order) {
    return require_stage(state, {Stage::initiative, Stage::handed, Stage::attacked})
        .and_then([&]() -> Result<Choose> {
            std::vector<std::string_view> legal;
            for (const Offer& offer : offers(*state.campaign)) {
                legal.push_back(name_of(offer.choice));
            }
            if (std::ranges::count(legal, name_of(order.choice)) == 0) {
                return refuse("{} cannot {} now; the choices are {}", title_of(chooser(*state.campaign)),
                              spoken(name_of(order.choice)), joined(legal));
            }
            return (order.map ? check_table(*order.map) : Result<>()).map([&] { return order; });
        });
}

Value resolve(State& state, const Choose& order, Play& play) {
    const Scribe scribe(state, play);
    Campaign& campaign = scribe.campaign;
    const Side side = chooser(campaign);
    if (order.choice == Choice::attack || order.choice == Choice::assault) {
        const Engagement attack = *(campaign.now().engagement = attack_by(campaign, side, order.choice));
        scribe.note(side,
                    fmt::format("{} {}, as scenario {}",
                                campaign.stage == Stage::handed ? "Counter-attacks" : "Attacks",
                                campaign.plan.rungs[attack.rung].name, static_cast<int>(attack.scenario)));
        campaign.stage = Stage::attacked;
    } else if (order.choice == Choice::fight) {
        open_battle(scribe, order.map);
    } else if (order.choice == Choice::give_ground) {
        give_ground(scribe, side, std::nullopt);
    } else {
        if (order.choice == Choice::consolidate) {
            campaign.ladder[*front_of(campaign, side)].consolidated = true;
            scribe.note(side, "Consolidates " + campaign.plan.rungs[*front_of(campaign, side)].name);
        } else {
            add_defence(scribe, side, order.defence);
        }
        campaign.initiative = enemy_of(side);
        if (std::exchange(campaign.stage, Stage::handed) == Stage::handed) {
            open_aftermath(scribe);
        }
    }
    return Value().set("stage", encode(campaign.stage));
}

void take_rung(Campaign& campaign, Side side, int rung) {
    if (const auto left = front_of(campaign, side)) {
        campaign.ladder[*left].defences.clear();
    }
    campaign.ladder[rung] = {.holder = side, .table = campaign.ladder[rung].table};
}

Result<> check_giving_ground(const Campaign& campaign, Side side) {
    return check_fighting(side).and_then([&] {
        return target_of(campaign, enemy_of(side)) ? Result<>()
                                                   : refuse("{} has no ground to give", title_of(side));
    });
}

void give_ground(const Scribe& scribe, Side side, std::optional<Defence> approved) {
    Campaign& campaign = scribe.campaign;
    const Side taker = enemy_of(side);
    const Engagement ceded = campaign.now().engagement.value_or(attack_by(campaign, taker, Choice::attack));
    campaign.now().engagement = ceded;
    campaign.now().winner = taker;
    scribe.fortunes(taker).outcome = Outcome::victory;
    scribe.fortunes(side).outcome = approved ? Outcome::approved : Outcome::hasty;
    take_rung(campaign, taker, ceded.rung);
    scribe.note(side, fmt::format("Gives up {} {}", campaign.plan.rungs[ceded.rung].name,
                                  approved ? "with the CO's approval" : "hastily"));
    if (approved && front_of(campaign, side)) {
        add_defence(scribe, side, *approved);
    }
    open_aftermath(scribe);
}

std::optional<std::pair<Side, std::string>> verdict_of(const Campaign& campaign) {
    const Plan& plan = campaign.plan;
    for (const Side side : both_sides) {
        if (plan.has_half(enemy_of(side)) && !target_of(campaign, side)) {
            return std::pair(side, fmt::format("{} has taken {}, and wins the campaign", title_of(side),
                                               plan.rungs[*front_of(campaign, side)].name));
        }
        if (failures_at_first_rung(campaign, side) > plan.force(side).fresh_platoons) {
            return std::pair(
                enemy_of(side),
                fmt::format("{} has no platoon left to try the first rung, so {} wins the campaign",
                            title_of(side), title_of(enemy_of(side))));
        }
    }
    if (plan.turns() == 0 || campaign.turn() < plan.turns()) {
        return std::nullopt;
    }
    const auto score = [&](Side side) { return plan.has_half(side) ? 1 + rungs_held(campaign, side) : 0; };
    if (score(Side::red) == score(Side::blue)) {
        return std::pair(Side::neutral,
                         std::string("Time has run out with the rungs equal, and the campaign is drawn"));
    }
    const Side ahead = score(Side::red) > score(Side::blue) ? Side::red : Side::blue;
    return std::pair(ahead,
                     fmt::format("Time has run out, and {} wins the campaign by {}", title_of(ahead),
                                 plan.has_half(enemy_of(ahead)) ? "holding more rungs" : "holding out"));
}

bool has_failed_at_first_rung(const Campaign& campaign, Side side) {
    return failures_at_first_rung(campaign, side) > std::ssize(campaign.standings[side].withdrawn);
}

void end_turn(const Scribe& scribe) {
    Campaign& campaign = scribe.campaign;
    for (const Side side : both_sides) {
        Fortunes& fortunes = scribe.fortunes(side);
        fortunes.co = scribe.reputation(side).co;
        fortunes.men = scribe.reputation(side).men;
        fortunes.present = count_men(scribe.platoon(side), &Man::is_present);
        scribe.state.tallies[side] = {};
    }
    std::ranges::transform(campaign.ladder, std::back_inserter(campaign.now().holders), &Holding::holder);
    if (const auto verdict = verdict_of(campaign)) {
        campaign.stage = Stage::over;
        std::tie(campaign.winner, campaign.ending) = *verdict;
        scribe.note(Side::neutral, campaign.ending);
        return;
    }
    campaign.initiative = campaign.turn() == 0 ? campaign.plan.opens : campaign.now().winner;
    campaign.stage = campaign.initiative == Side::neutral ? Stage::roll_off : Stage::initiative;
    campaign.turns.emplace_back();
    scribe.play.report({.text = fmt::format("Turn {} begins", campaign.turn()), .audience = Audience::all()});
}

} // namespace sandtable::platoon
