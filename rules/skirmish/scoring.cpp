#include "rules/skirmish/scoring.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/deployment.hpp"

namespace sandtable::skirmish {
namespace {

int men_to_get_across(const State& state) {
    const Side attacker = state.battle.mission.attacker;
    // Counted from the CE that was announced, so that both sides know it in fog.
    const int men = (strength_of(state, attacker).starting_ce + full_ce - 1) / full_ce;
    return std::max(1, (men + 2) / 3);
}

void score_goals(const Terms& terms, const Presence& presence, Score& score) {
    for (std::size_t goal = 0; goal < most_goals; ++goal) {
        const BySide<bool>& there = presence.at_goal[goal];
        const Side holder = there.red ? Side::red : Side::blue;
        if (there.red != there.blue && !score.destroyed[goal] &&
            (terms.kind == Mission::Kind::clash || holder == terms.attacker)) {
            ++score.points[holder];
            score.destroyed[goal] = terms.kind == Mission::Kind::raid;
        }
    }
}

Side leader_in(const Score& score) {
    if (score.points.red == score.points.blue) {
        return Side::neutral;
    }
    return score.points.red > score.points.blue ? Side::red : Side::blue;
}

void announce(State& state, Goal& goal, BySide<bool> there, const Terms& terms, Play& play) {
    const Mission& mission = state.battle.mission;
    const Side holder = there.red ? Side::red : Side::blue;
    const bool is_contested = there.red && there.blue;
    const bool has_scored = there.red != there.blue && mission.is_attacker(holder);
    goal.manned = is_contested || has_scored ? there : BySide<bool>();
    if (is_contested) {
        play.report({.text = fmt::format("Both sides have men at {}, so neither holds it", goal.name),
                     .audience = Audience::all()});
    } else if (has_scored) {
        const std::string text =
            fmt::format("{} {} {}: {} of {}", title_of(holder),
                        mission.kind == Mission::Kind::raid ? "destroys the dump at" : "holds", goal.name,
                        mission.score[holder], terms.needed);
        play.report({.text = text,
                     .audience = Audience::all(),
                     .cues = {mission.kind == Mission::Kind::raid
                                  ? Cue::burst(goal.at, inches(2))
                                  : Cue::caption(goal.at, fmt::format("{} holds it", title_of(holder)))},
                     .brief = text});
    }
}

} // namespace

Terms terms_of(const State& state) {
    const Mission& mission = state.battle.mission;
    const Options& options = state.options;
    const std::array needed{0, options.clash_turns,     options.hold_turns, dumps_to_destroy,
                            1, men_to_get_across(state)};
    return {mission.kind, mission.attacker, row_for(needed, mission.kind), options.mission_turns};
}

void add_presence(Presence& presence, const State& state, Side side, Point at, bool is_courier) {
    const Mission& mission = state.battle.mission;
    for (std::size_t goal = 0; goal < mission.goals.size(); ++goal) {
        if (is_at(mission.goals[goal], at, state.options)) {
            presence.at_goal[goal][side] = true;
            presence.through += is_courier ? 1 : 0;
        }
    }
    if (mission.kind == Mission::Kind::crossing && side == mission.attacker &&
        zone_of(state, enemy_of(side)).contains(at)) {
        ++presence.through;
    }
}

Presence presence_in(const State& state) {
    Presence presence;
    for (const Man& man : state.men) {
        if (!man.is_dead() && !man.is_down() && man.side != Side::neutral) {
            add_presence(presence, state, man.side, man.at, man.id == state.battle.mission.courier);
        }
    }
    return presence;
}

Score score_of(const Mission& mission) {
    Score score{mission.score};
    std::ranges::transform(mission.goals, score.destroyed.begin(), &Goal::is_destroyed);
    return score;
}

std::optional<Verdict> judge(const Terms& terms, const Presence& presence, int turn, Score& score) {
    using enum Mission::Kind;
    if (terms.kind == none) {
        return std::nullopt;
    }
    const bool is_a_journey = terms.kind == ambush || terms.kind == crossing;
    if (is_a_journey && presence.through >= terms.needed) {
        return Verdict{terms.attacker, Ending::mission_won};
    }
    if (!is_a_journey) {
        score_goals(terms, presence, score);
        if (std::max(score.points.red, score.points.blue) >= terms.needed) {
            return Verdict{leader_in(score), Ending::mission_won};
        }
    }
    if (turn < terms.last_turn) {
        return std::nullopt;
    }
    return Verdict{terms.kind == clash ? leader_in(score) : enemy_of(terms.attacker), Ending::out_of_time};
}

std::optional<Verdict> judge_mission(State& state, Play& play) {
    Mission& mission = state.battle.mission;
    const Terms terms = terms_of(state);
    const Presence presence = presence_in(state);
    Score score = score_of(mission);
    const std::optional<Verdict> verdict = judge(terms, presence, state.battle.turn, score);
    mission.score = score.points;
    for (std::size_t index = 0; index < mission.goals.size() && mission.kind != Mission::Kind::ambush;
         ++index) {
        Goal& goal = mission.goals[index];
        const bool was_destroyed = std::exchange(goal.is_destroyed, score.destroyed[index]);
        announce(state, goal, was_destroyed ? BySide<bool>() : presence.at_goal[index], terms, play);
    }
    return verdict;
}

bool is_at(const Goal& goal, Point at, const Options& options) {
    return within(distance(goal.at, at), options.goal_reach);
}

const Man* courier_of(const State& state) {
    const Mission& mission = state.battle.mission;
    if (mission.kind != Mission::Kind::ambush || mission.courier) {
        return mission.courier ? find_piece(state.men, *mission.courier) : nullptr;
    }
    const auto standing = [](const Man& man) { return std::tuple(man.ce >= fit_ce, man.rank, man.ce); };
    const Man* senior = nullptr;
    for (const Man& man : state.men) {
        if (man.side == mission.attacker && !man.is_dead() &&
            (!senior || standing(man) > standing(*senior))) {
            senior = &man;
        }
    }
    return senior;
}

} // namespace sandtable::skirmish
