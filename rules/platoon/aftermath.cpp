#include "rules/platoon/aftermath.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/ladder.hpp"

namespace sandtable::platoon {
namespace {

bool is_due_for(const State& state, Step step, Side side) {
    const Campaign& campaign = *state.campaign;
    const TurnRecord& turn = campaign.now();
    const std::vector<Man>& men = state.platoons[side].men;
    const Reputation& reputation = campaign.standings[side].reputation;
    switch (step) {
    case Step::withdrawal:
    case Step::men: return turn.was_fought;
    case Step::casualties: return turn.was_fought || std::ranges::any_of(men, &Man::misses_a_turn);
    case Step::leaders:
        return turn.was_fought || std::ranges::any_of(men, [](const Man& man) {
                   return man.acting || (man.is_leader() && man.may_return());
               });
    case Step::co: return turn.fortunes[side].outcome.has_value();
    case Step::outlook: return turn.was_fought || (turn.winner == side && reputation.outlook());
    case Step::relief: return faces_relief(state, side);
    case Step::medals:
        return !campaign.standings[side].recommendations.empty() ||
               std::ranges::any_of(men, [](const Man& man) { return !man.deeds.empty(); });
    case Step::replacements: return !verdict_of(campaign) && call_of(state, side);
    default: return true;
    }
}

void go_to_due_step(const Scribe& scribe) {
    Step& step = scribe.campaign.step;
    while (!is_due(scribe.state, step)) {
        step = static_cast<Step>(static_cast<int>(step) + 1);
    }
}

/// The rung keeps its table, and the ladder takes its place.
void leave_the_table(const Scribe& scribe) {
    Campaign& campaign = scribe.campaign;
    const Engagement attack = *campaign.now().engagement;
    for (const Side side : both_sides) {
        const Platoon& platoon = scribe.platoon(side);
        const auto count = [&](Loss loss) { return std::ranges::count(platoon.men, loss, &Man::loss); };
        Fortunes& fortunes = scribe.fortunes(side);
        fortunes.outcome = outcome_for(scribe.state, side);
        fortunes.killed = killed_of(scribe.state, side);
        const Tally& tally = scribe.state.tallies[side];
        fortunes.morale = tally.morale;
        fortunes.starting_morale = tally.starting_morale;
        fortunes.supports = tally.supports;
        scribe.note(side,
                    fmt::format("{}, with {} killed, {} dispersed and {} captured",
                                row_for(names("A victory", "A draw", "A losing draw", "A loss", "", ""),
                                        *fortunes.outcome),
                                fortunes.killed, count(Loss::dispersed), count(Loss::captured)),
                    fortunes.outcome == Outcome::losing_draw
                        ? "it killed at least half as many again as it lost"
                        : "");
    }
    // No man's land goes to whichever side wins it.
    if (const Side winner = campaign.now().winner;
        winner == attack.attacker ||
        (winner != Side::neutral && campaign.ladder[attack.rung].holder == Side::neutral &&
         target_of(campaign, winner) == attack.rung)) {
        take_rung(campaign, winner, attack.rung);
    }
    campaign.now().table = campaign.ladder[attack.rung].table = scribe.state.table.map;
    clear_table(scribe.state, backdrop_of(campaign.plan));
}

bool passes_over_leader(const Scribe& scribe, Side side) {
    const Man* leader = leader_passed_over(scribe.state, side);
    if (!leader) {
        return false;
    }
    scribe.note(side, fmt::format("No change, as {} was not in command", scribe.title(side, *leader)));
    return true;
}

void take_step(const Scribe& scribe, const After& order, Side side) {
    if (passes_over_leader(scribe, side)) {
        return;
    }
    switch (scribe.campaign.step) {
    case Step::casualties: return count_casualties(scribe, side);
    case Step::leaders: return settle_leaders(scribe, side);
    case Step::co: return judge_by_co(scribe, side);
    case Step::men: return judge_by_men(scribe, side);
    case Step::outlook: return move_outlook(scribe, side, order.way[side]);
    case Step::relief:
        return order.relieve[side] ? lose_leader(scribe, side, Presence::gone, "is relieved, being worn out")
                                   : scribe.note(side, "The leader is kept on");
    case Step::medals: return award_medals(scribe, side);
    case Step::replacements: return order.call[side] ? call_replacements(scribe, side) : void();
    default: return;
    }
}

std::string reason_for_result(const State& state, Side winner, std::optional<Side> stayer) {
    if (winner == Side::neutral) {
        return stayer == winner ? "Both sides have left the table" : "The players call it a draw";
    }
    const Side loser = enemy_of(winner);
    if (state.tallies[loser].morale == 0) {
        return fmt::format("{}'s Force Morale has broken", title_of(loser));
    }
    return stayer == winner ? fmt::format("{} has left the table", title_of(loser))
                            : fmt::format("{} has done what the scenario asked", title_of(winner));
}

void close_turn(const Scribe& scribe, const After& order) {
    for (const Side side : both_sides) {
        forget_the_game(scribe.platoon(side));
    }
    end_turn(scribe);
    if (order.gives_ground && scribe.campaign.stage != Stage::over) {
        give_ground(scribe, *order.gives_ground, order.defence);
    }
}

} // namespace

const Man* leader_passed_over(const State& state, Side side) {
    const Campaign& campaign = *state.campaign;
    const Man* leader = find_man(state.platoons[side], campaign.standings[side].reputation.leader);
    const bool is_judged =
        campaign.step == Step::co || campaign.step == Step::men || campaign.step == Step::outlook;
    return is_judged && leader &&
                   campaign.now().fortunes[side].commander.value_or(leader->number) != leader->number
               ? leader
               : nullptr;
}

int number_of(Step step) {
    return static_cast<int>(step) + (step < Step::relief ? 1 : 0);
}

std::string_view title_of(Step step) {
    return row_for(names("Withdrawal", "Casualties", "Leaders", "The CO's opinion", "The men's opinion",
                         "The leader's outlook", "Is he relieved?", "Medals", "Replacements",
                         "Reorganisation"),
                   step);
}

bool is_due(const State& state, Step step) {
    return is_due_for(state, step, Side::red) || is_due_for(state, step, Side::blue);
}

void open_aftermath(const Scribe& scribe) {
    for (const Side side : both_sides) {
        const Man* leader = find_man(scribe.platoon(side), scribe.reputation(side).leader);
        scribe.fortunes(side).commander = leader && leader->is_present() ? leader->number : 0;
    }
    scribe.campaign.stage = Stage::aftermath;
    scribe.campaign.step = Step::withdrawal;
    go_to_due_step(scribe);
}

Result<Decide> check(const State& state, const Decide& order) {
    const bool is_second_thought = state.campaign && state.campaign->stage == Stage::aftermath &&
                                   state.campaign->step == Step::withdrawal;
    return (is_second_thought || !state.campaign ? Result<>() : require_stage(state, {Stage::battle}))
        .map([&] { return order; });
}

Value resolve(State& state, const Decide& order, Play& play) {
    play.report({.text = order.winner == Side::neutral
                             ? "The battle is drawn"
                             : fmt::format("{} wins the battle", title_of(order.winner)),
                 .audience = Audience::all()});
    if (!state.campaign) {
        state.declared_winner = order.winner;
        return {};
    }
    state.campaign->now().winner = order.winner;
    open_aftermath(Scribe(state, play));
    return {};
}

std::optional<Side> winner_by_withdrawal(const State& state) {
    const bool red_left = state.tallies.red.left;
    if (red_left == state.tallies.blue.left) {
        return red_left ? std::optional(Side::neutral) : std::nullopt;
    }
    return red_left ? Side::blue : Side::red;
}

Side likeliest_leaver(const State& state, Side otherwise) {
    if (state.campaign && state.campaign->stage == Stage::aftermath &&
        state.campaign->now().winner != Side::neutral) {
        return enemy_of(state.campaign->now().winner);
    }
    const auto morale = [&](Side side) { return state.tallies[side].morale.value_or(most_morale); };
    return morale(enemy_of(otherwise)) < morale(otherwise) ? enemy_of(otherwise) : otherwise;
}

std::optional<BattleResult> battle_result(const State& state) {
    const std::optional<Campaign>& campaign = state.campaign;
    if (campaign && campaign->stage == Stage::over) {
        BattleResult result{campaign->winner, campaign->ending};
        for (const Side side : both_sides) {
            const Platoon& platoon = state.platoons[side];
            result.reckoning[side] = {
                "Won " + counted(static_cast<int>(std::ranges::count_if(campaign->turns,
                                                                        [&](const TurnRecord& turn) {
                                                                            return turn.was_fought &&
                                                                                   turn.winner == side;
                                                                        })),
                                 "battle"),
                "Holds " +
                    counted(static_cast<int>(std::ranges::count(campaign->ladder, side, &Holding::holder)),
                            "rung"),
                fmt::format("{} lost for good; {} present", count_men(platoon, &Man::is_lost),
                            count_men(platoon, &Man::is_present))};
        }
        return result;
    }
    const std::optional<Side> stayer = winner_by_withdrawal(state);
    std::optional<Side> winner = state.declared_winner ? state.declared_winner : stayer;
    if (campaign) {
        winner = campaign->stage == Stage::aftermath && campaign->now().was_fought
                     ? std::optional(campaign->now().winner)
                     : std::nullopt;
    }
    if (!winner) {
        return std::nullopt;
    }
    BattleResult result{*winner, reason_for_result(state, *winner, stayer)};
    for (const Side side : both_sides) {
        const std::vector<Man>& men = state.platoons[side].men;
        result.reckoning[side] = {fmt::format("{} killed", killed_of(state, side))};
        for (const Loss loss : {Loss::dispersed, Loss::captured}) {
            const auto count =
                std::ranges::count(men, loss, &Man::loss) +
                std::ranges::count_if(state.figures, [&](const Figure& figure) {
                    return figure.side == side && !figure.man && figure.audience() == Audience::all() &&
                           figure.fate == (loss == Loss::dispersed ? Fate::dispersed : Fate::captured);
                });
            if (count > 0) {
                result.reckoning[side].push_back(fmt::format("{} {}", count, name_of(loss)));
            }
        }
        if (const std::optional<int> morale = state.tallies[side].morale) {
            result.reckoning[side].push_back(fmt::format("Force Morale {}", *morale));
        }
    }
    return result;
}

Outcome outcome_for(const State& state, Side side) {
    const Side winner = state.campaign->now().winner;
    if (winner != enemy_of(side)) {
        return winner == side ? Outcome::victory : Outcome::draw;
    }
    return outcome_of_losing(killed_of(state, winner), killed_of(state, side));
}

Result<After> check(const State& state, const After& order) {
    return require_stage(state, {Stage::aftermath}).and_then([&]() -> Result<After> {
        const Step step = state.campaign->step;
        if (order.skip && (step == Step::withdrawal || step == Step::reorganisation)) {
            return refuse("that step rolls nothing, so there is nothing to skip");
        }
        for (const Side side : both_sides) {
            if (const auto call = call_of(state, side);
                step == Step::replacements && order.call[side] && !call) {
                return refused(call);
            }
        }
        return (step == Step::reorganisation && order.gives_ground
                    ? check_giving_ground(*state.campaign, *order.gives_ground)
                    : Result<>())
            .map([&] { return order; });
    });
}

Value resolve(State& state, const After& order, Play& play) {
    const Scribe scribe(state, play, order.invent_characters);
    Campaign& campaign = scribe.campaign;
    const Step step = campaign.step;
    const std::size_t lines_before = campaign.now().lines.size();
    play.report(
        {.text = fmt::format("{}. {}", number_of(step), title_of(step)), .audience = Audience::all()});
    if (step == Step::reorganisation) {
        close_turn(scribe, order);
        return Value().set("step", encode(step)).set("stage", encode(campaign.stage));
    }
    if (step == Step::withdrawal) {
        leave_the_table(scribe);
    } else if (order.skip) {
        scribe.note(Side::neutral, "The host skips this step");
    }
    for (const Side side : both_sides) {
        if (!order.skip && is_due_for(state, step, side)) {
            take_step(scribe, order, side);
        }
    }
    const std::vector<Line> lines(campaign.now().lines.begin() + static_cast<std::ptrdiff_t>(lines_before),
                                  campaign.now().lines.end());
    campaign.step = static_cast<Step>(static_cast<int>(step) + 1);
    go_to_due_step(scribe);
    return Value().set("step", encode(step)).set("lines", encode(lines)).set("next", encode(campaign.step));
}

Result<WriteAccount> check(const State& state, const WriteAccount& order) {
    return check_fighting(order.side).and_then([&]() -> Result<WriteAccount> {
        return state.campaign && order.turn <= state.campaign->turn()
                   ? Result<WriteAccount>(order)
                   : refuse("there has been no turn {}", order.turn);
    });
}

Value resolve(State& state, const WriteAccount& order, Play& play) {
    state.campaign->turns[order.turn].fortunes[order.side].account = order.text;
    play.report({.text = fmt::format("{} writes its account of turn {}", title_of(order.side), order.turn),
                 .audience = Audience::all()});
    return {};
}

} // namespace sandtable::platoon
