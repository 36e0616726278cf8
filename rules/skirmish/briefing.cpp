#include "rules/skirmish/briefing.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/scoring.hpp"

namespace sandtable::skirmish {
namespace {

std::string goal_name(const Mission& mission) {
    return mission.goals.empty() ? "the goal" : mission.goals.front().name;
}

std::string men_in_words(int count) {
    return count == 1 ? "a man" : fmt::format("{} men", count);
}

/// It follows "must".
std::string attackers_task(const State& state) {
    const Terms terms = terms_of(state);
    const std::string goal = goal_name(state.battle.mission);
    switch (terms.kind) {
    case Mission::Kind::hold:
        return fmt::format("end {} with a man in the ring at {} and no enemy in it",
                           counted(terms.needed, "turn"), goal);
    case Mission::Kind::raid:
        return "destroy two of the three dumps, each by ending a turn with a man in its ring and no enemy in "
               "it";
    case Mission::Kind::ambush: return fmt::format("end a turn with the courier in the ring at {}", goal);
    default: return fmt::format("end a turn with {} in the far zone", men_in_words(terms.needed));
    }
}

std::string defenders_task(const State& state) {
    const std::string goal = goal_name(state.battle.mission);
    switch (state.battle.mission.kind) {
    case Mission::Kind::hold: return fmt::format("Get to {} first, and keep a man in its ring", goal);
    case Mission::Kind::raid: return "Guard the three dumps: you can spare only one";
    case Mission::Kind::ambush: return fmt::format("Kill the courier, or keep him from {}", goal);
    default:
        return fmt::format("Find the enemy, and stop him getting {} into your zone",
                           men_in_words(terms_of(state).needed));
    }
}

std::string success_of(const Mission& mission, std::string_view winner) {
    switch (mission.kind) {
    case Mission::Kind::clash: return fmt::format("{} has held {}", winner, goal_name(mission));
    case Mission::Kind::hold: return fmt::format("{} has taken {}", winner, goal_name(mission));
    case Mission::Kind::raid: return fmt::format("{} has destroyed the dumps", winner);
    case Mission::Kind::ambush: return fmt::format("{}'s courier has got through", winner);
    default: return fmt::format("{}'s patrol has got across", winner);
    }
}

} // namespace

std::string_view mission_title(Mission::Kind kind) {
    return row_for(names("No mission", "Patrol clash", "Hold the house", "Raid", "Ambush", "Crossing"), kind);
}

std::string orders_for(const State& state, Side side) {
    const Mission& mission = state.battle.mission;
    const int turns = state.options.mission_turns;
    if (!mission.exists()) {
        return "Break the enemy's patrol before yours breaks.";
    }
    if (mission.kind == Mission::Kind::clash) {
        return fmt::format(
            "Hold {} for {}. A turn counts if it ends with a man of yours in the ring, and no enemy.",
            goal_name(mission), counted(state.options.clash_turns, "turn"));
    }
    if (side == Side::neutral) {
        return fmt::format("By turn {}, {} must {}.", turns, title_of(mission.attacker),
                           attackers_task(state));
    }
    return side == mission.attacker ? fmt::format("By turn {}, you must {}.", turns, attackers_task(state))
                                    : fmt::format("{}, until turn {} is over.", defenders_task(state), turns);
}

std::string mission_announcement(const State& state) {
    const Mission& mission = state.battle.mission;
    if (!mission.exists() || mission.kind == Mission::Kind::clash) {
        return mission.exists() ? "The mission is a patrol clash at " + goal_name(mission)
                                : "There is no mission";
    }
    return fmt::format("The mission is {}, with {} attacking", mission_title(mission.kind),
                       title_of(mission.attacker));
}

std::string mission_progress(const State& state) {
    const Mission& mission = state.battle.mission;
    const Terms terms = terms_of(state);
    const std::string_view attacker = title_of(mission.attacker);
    switch (mission.kind) {
    case Mission::Kind::clash:
        return fmt::format("Turns held, of {}: Red {}, Blue {}", terms.needed, mission.score.red,
                           mission.score.blue);
    case Mission::Kind::hold:
        return fmt::format("{} has held it for {} of {}", attacker, mission.score[mission.attacker],
                           counted(terms.needed, "turn"));
    case Mission::Kind::raid:
        return fmt::format("Dumps destroyed: {} of {}", mission.score[mission.attacker], terms.needed);
    case Mission::Kind::crossing:
        return fmt::format("Men across: {} of {}", presence_in(state).through, terms.needed);
    case Mission::Kind::ambush:
        if (const Man* courier = courier_of(state)) {
            return "The courier is " + courier->label();
        }
        return "The courier is out of sight";
    default: return {};
    }
}

std::string to_text(const Verdict& verdict, const Mission& mission) {
    const std::string_view winner = title_of(verdict.winner);
    const std::string_view loser = title_of(enemy_of(verdict.winner));
    if (verdict.ending == Ending::mission_won) {
        return fmt::format("{}, and {} falls back", success_of(mission, winner), loser);
    }
    const std::string_view goes =
        row_for(names("patrol breaks", "patrol loses its nerve", "patrol retreats",
                      "patrol gives up the ground", "", "time runs out", "courier is killed"),
                verdict.ending);
    return fmt::format("{}'s {}, and {} holds the field", loser, goes, winner);
}

} // namespace sandtable::skirmish
