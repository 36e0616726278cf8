#include "engine/data/text.hpp"
#include "rules/platoon/aftermath.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::platoon {
namespace {

constexpr int games_to_an_outlook = 3;

void shift(int& opinion, int change) {
    opinion = std::clamp(opinion + change, -opinion_limit, opinion_limit);
}

void update_nickname(const Scribe& scribe, Side side) {
    const int opinion = scribe.reputation(side).men;
    Man* leader = find_man(scribe.platoon(side), scribe.reputation(side).leader);
    if (!leader || !leader->character) {
        return;
    }
    std::string& nickname = leader->character->nickname;
    const bool is_bad = nickname == "Dangerous" || nickname == "Butcher";
    if (const std::string_view earned = opinion <= -9 ? "Butcher" : "Dangerous";
        opinion <= -6 && nickname != earned) {
        scribe.note(side, fmt::format("The men call {} \"{}\"", leader->name, earned));
        nickname = earned;
    } else if (opinion >= 6 && is_bad) {
        scribe.note(side, fmt::format("Nobody calls {} \"{}\" any more", leader->name, nickname));
        nickname.clear();
    }
}

void summon_before_co(const Scribe& scribe, Side side) {
    Reputation& reputation = scribe.reputation(side);
    if (reputation.men <= -6 && !std::exchange(reputation.interviewed, true)) {
        reputation.dressings_down += 1;
        scribe.note(side, "The leader is called to an interview with the CO");
    }
    if (reputation.men <= -9 && !std::exchange(reputation.paraded, true)) {
        reputation.dressings_down += 2;
        scribe.note(side, "The leader is called to a carpet parade");
    }
}

void step_outlook(const Scribe& scribe, Side side, Way way, std::string_view cause) {
    std::vector<Cell>& path = scribe.reputation(side).path;
    const Cell next = stepped(path.back(), way);
    const std::string working = fmt::format("{}, {}: {}", cause, last_die(scribe.play.dice),
                                            way == Way::nowhere ? "no step" : name_of(way));
    scribe.note(side,
                next == path.back() ? fmt::format("Still {}", word_for(next))
                                    : fmt::format("From {} to {}", word_for(path.back()), word_for(next)),
                working);
    if (next != path.back()) {
        path.push_back(next);
    }
}

void count_fresh_game(const Scribe& scribe, Side side, Outcome outcome) {
    Reputation& reputation = scribe.reputation(side);
    reputation.points = std::min(9, reputation.points + points_for(outcome));
    reputation.games = std::min(games_to_an_outlook, reputation.games + 1);
    if (reputation.games < games_to_an_outlook) {
        scribe.note(side, fmt::format("No outlook yet, after {} of 3 games", reputation.games),
                    counted(reputation.points, "point") + " so far");
        return;
    }
    reputation.path = {roll_first_outlook(subject_of(side), reputation.points, scribe.play.dice)};
    scribe.note(side, fmt::format("His first outlook is {}", word_for(reputation.path.back())),
                fmt::format("{}, {} for {}", last_die(scribe.play.dice),
                            with_sign(first_outlook_modifier(reputation.points)),
                            counted(reputation.points, "point")));
}

Effect present_effect(const State& state, Side side) {
    const auto cell = state.campaign->standings[side].reputation.outlook();
    return cell ? effect_of(*cell, state.outlook_effects) : Effect();
}

} // namespace

void judge_by_co(const Scribe& scribe, Side side) {
    const Outcome outcome = *scribe.fortunes(side).outcome;
    const Reading reading = roll_co_opinion(subject_of(side), outcome, scribe.play.dice);
    int& opinion = scribe.reputation(side).co;
    shift(opinion, reading.value);
    scribe.note(
        side,
        fmt::format("The CO's opinion {} {}", reading.value == 0 ? "stays at" : "goes to",
                    with_sign(opinion)),
        fmt::format("{}, d6 {}: {}", spoken(name_of(outcome)), reading.die, with_sign(reading.value)));
    if (std::abs(opinion) == opinion_limit) {
        lose_leader(scribe, side, Presence::gone,
                    opinion > 0 ? "is promoted away to the staff" : "is relieved of his command");
    }
}

std::vector<Grievance> grievances_of(const Campaign& campaign, Side side) {
    const BySide<Fortunes>& fortunes = campaign.now().fortunes;
    return grievances(fortunes[side].dead, fortunes[enemy_of(side)].dead, fortunes[side].lost_an_nco);
}

void judge_by_men(const Scribe& scribe, Side side) {
    int change = 0;
    std::vector<std::string> working{fmt::format("{} dead to the enemy's {}", scribe.fortunes(side).dead,
                                                 scribe.fortunes(enemy_of(side)).dead)};
    for (const Grievance line : grievances_of(scribe.campaign, side)) {
        const Reading reading = roll_mens_opinion(subject_of(side), line, scribe.play.dice);
        change += reading.value;
        working.push_back(
            fmt::format("{}, d6 {}: {}", wording_of(line), reading.die, with_sign(reading.value)));
    }
    int& opinion = scribe.reputation(side).men;
    shift(opinion, change);
    scribe.note(
        side,
        fmt::format("The men's opinion {} {}", change == 0 ? "stays at" : "goes to", with_sign(opinion)),
        joined(working, "; "));
    if (opinion == -opinion_limit) {
        lose_leader(scribe, side, Presence::dead, "is found dead, and nobody saw how");
        return;
    }
    update_nickname(scribe, side);
    summon_before_co(scribe, side);
}

void move_outlook(const Scribe& scribe, Side side, Way chosen) {
    Reputation& reputation = scribe.reputation(side);
    const Outcome outcome = scribe.fortunes(side).outcome.value_or(Outcome::draw);
    if (reputation.outlook()) {
        step_outlook(scribe, side, roll_outlook_step(subject_of(side), outcome, chosen, scribe.play.dice),
                     spoken(name_of(outcome)));
    } else {
        count_fresh_game(scribe, side, outcome);
    }
    for (; reputation.outlook() && reputation.dressings_down > 0; --reputation.dressings_down) {
        step_outlook(scribe, side, roll_dressing_down(subject_of(side), scribe.play.dice), "before the CO");
    }
    if (const Effect effect = present_effect(scribe.state, side); effect.relieves && !effect.is_house) {
        lose_leader(scribe, side, Presence::gone, "is relieved, being worn out");
    }
}

bool faces_relief(const State& state, Side side) {
    const Effect effect = present_effect(state, side);
    return effect.relieves && effect.is_house && state.campaign->now().fortunes[side].outcome;
}

} // namespace sandtable::platoon
