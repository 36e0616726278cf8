#include "rules/brigade/verdict.hpp"

#include "engine/data/text.hpp"

namespace sandtable::brigade {
namespace {

std::string fate_of(const Objective& objective) {
    return objective.taken ? fmt::format("Took {} at {}", objective.label(), clock_face(*objective.taken))
                           : "Holds " + objective.label();
}

/// The one that has lost fewer platoons.
Side cheaper_side(const BySide<Platoons>& platoons) {
    if (platoons.red.lost == platoons.blue.lost) {
        return Side::neutral;
    }
    return platoons.red.lost < platoons.blue.lost ? Side::red : Side::blue;
}

BattleResult verdict_on(const State& state) {
    const Side attacker = attacker_in(state);
    const Side defender = enemy_of(attacker);
    BattleResult result;
    const BySide<Platoons> platoons{platoons_of(state, Side::red), platoons_of(state, Side::blue)};
    for (const Side side : both_sides) {
        result.reckoning[side] = {
            fmt::format("Lost {} of {}", platoons[side].lost, counted(platoons[side].full, "platoon"))};
    }
    int wanted = 0;
    int taken = 0;
    for (const Objective& objective : state.objectives) {
        if (objective.side == attacker) {
            ++wanted;
            taken += objective.taken ? 1 : 0;
            result.reckoning[objective.taken ? attacker : defender].push_back(fate_of(objective));
        }
    }
    const bool is_dearer = platoons[attacker].lost > platoons[defender].lost;
    const std::string held = fmt::format("{} holds {} of {} at {}", title_of(attacker), taken,
                                         counted(wanted, "objective"), to_text(state.now));
    if (wanted == 0) {
        result.winner = cheaper_side(platoons);
        result.why =
            fmt::format("With no objectives to take, it goes by the losses at {}", to_text(state.now));
    } else if (2 * taken > wanted) {
        const bool is_ruined = 3 * platoons[attacker].lost > 2 * platoons[attacker].full;
        result.winner = is_ruined ? Side::neutral : attacker;
        result.why = held + (is_ruined ? ", but has lost over two thirds of its infantry" : "");
    } else if (taken > 0) {
        result.winner = is_dearer ? defender : Side::neutral;
        result.why =
            held + (is_dearer ? ", and has lost the more men" : ", and has lost no more men than the enemy");
    } else {
        result.winner = defender;
        result.why = held;
    }
    return result;
}

} // namespace

Side attacker_in(const State& state) {
    return std::ranges::count(state.objectives, Side::blue, &Objective::side) >
                   std::ranges::count(state.objectives, Side::red, &Objective::side)
               ? Side::blue
               : Side::red;
}

std::optional<Time> end_of_battle(const State& state) {
    return state.options.hours > 0
               ? std::optional(state.begun.value_or(state.now) + state.options.hours * an_hour)
               : std::nullopt;
}

std::string victory_conditions(const Options& options) {
    return fmt::format(
        "The attacker wins by holding more than half of his objectives {}, unless he has lost over "
        "two thirds of his infantry. With fewer he draws, if he has lost no more than the defender.",
        options.hours > 0 ? "after " + counted(options.hours, "hour") : "at the end");
}

Platoons platoons_of(const State& state, Side side) {
    Platoons platoons;
    for (const Unit& unit : state.units) {
        if (unit.side == side && unit.kind == Unit::Kind::company) {
            platoons.full += unit.full_strength();
            platoons.lost += unit.lost;
        }
    }
    return platoons;
}

void judge_battle(State& state, Play& play) {
    const std::optional<Time> end = end_of_battle(state);
    if (state.result || !end || state.objectives.empty()) {
        return;
    }
    const Side attacker = attacker_in(state);
    const bool can_go_on = std::ranges::any_of(state.units, [&](const Unit& unit) {
        return unit.side == attacker && unit.kind == Unit::Kind::company && unit.is_in_action();
    });
    if (state.now >= *end || (!can_go_on && platoons_of(state, attacker).full > 0)) {
        resolve(state, EndBattle(), play);
    }
}

Result<EndBattle> check(const State& state, const EndBattle& order) {
    return !state.begun || state.result
               ? refuse("{}", state.result ? "the battle is over" : "the battle has not begun")
               : Result<EndBattle>(order);
}

Value resolve(State& state, const EndBattle& /*order*/, Play& play) {
    state.result = verdict_on(state);
    play.report(state.result->announcement());
    return {};
}

} // namespace sandtable::brigade
