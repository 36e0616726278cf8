#include "rules/battalion/victory.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/roll_call.hpp"

namespace sandtable::battalion {
namespace {

BySide<int> companies_left(const State& state) {
    const RollCall roll(state);
    BySide<int> left;
    for (const Battalion& battalion : state.battalions) {
        left[battalion.side] += companies_left(battalion, roll.of(battalion));
    }
    return left;
}

/// How the battle stands.
struct Score {
    explicit Score(const State& state) : fielded(state.fielded), left(companies_left(state)) {
        const std::vector<Hold> holds = holds_in(state);
        objectives = static_cast<int>(holds.size());
        for (const Side side : both_sides) {
            held[side] = static_cast<int>(std::ranges::count(holds, side, &Hold::holder));
        }
    }

    int lost(Side side) const { return fielded[side] - left[side]; }
    bool is_broken(Side side) const { return 2 * lost(side) > fielded[side]; }
    std::string losses(Side side) const {
        return fmt::format("lost {} of {} {}", lost(side), fielded[side],
                           fielded[side] == 1 ? "company" : "companies");
    }
    std::string holding(Side side) const {
        return fmt::format("holds {} of {}", held[side], counted(objectives, "objective"));
    }

    BattleResult result(Side winner, std::string why) const {
        BattleResult made{winner, std::move(why)};
        for (const Side side : both_sides) {
            if (objectives > 0) {
                made.reckoning[side].push_back(capitalised(holding(side)));
            }
            made.reckoning[side].push_back(capitalised(losses(side)));
        }
        return made;
    }

    BySide<int> fielded;
    BySide<int> left;
    BySide<int> held;
    int objectives = 0;
};

BattleResult result_on_time(const State& state) {
    const Score score(state);
    const std::string when = fmt::format("after turn {}", state.turn.number);
    if (const Side attacker = state.options.attacker; attacker != Side::neutral && score.objectives > 0) {
        const bool has_most = 2 * score.held[attacker] > score.objectives;
        return score.result(
            has_most ? attacker : enemy_of(attacker),
            fmt::format("{} {} {}{}", title_of(attacker), score.holding(attacker), when,
                        has_most ? "" : fmt::format(", and needed {}", score.objectives / 2 + 1)));
    }
    for (const Side side : both_sides) {
        if (score.held[side] > score.held[enemy_of(side)]) {
            return score.result(side, fmt::format("{} {} {}", title_of(side), score.holding(side), when));
        }
    }
    for (const Side side : both_sides) {
        if (score.lost(side) < score.lost(enemy_of(side))) {
            return score.result(side, fmt::format("Neither holds more {}, and {} has lost fewer companies",
                                                  when, title_of(side)));
        }
    }
    return score.result(Side::neutral, fmt::format("Neither holds more {}, or has lost more", when));
}

} // namespace

std::vector<Point> objectives_in(const State& state) {
    std::vector<Point> all = state.open_objectives;
    for (const Battalion& battalion : state.battalions) {
        all.insert(all.end(), battalion.objectives.begin(), battalion.objectives.end());
    }
    std::ranges::sort(all, {}, [](Point at) { return std::pair(at.x, at.y); });
    std::vector<Point> distinct;
    for (const Point at : all) {
        if (std::ranges::none_of(
                distinct, [&](Point other) { return within(distance(at, other), state.options.close); })) {
            distinct.push_back(at);
        }
    }
    return distinct;
}

std::vector<Hold> holds_in(const State& state) {
    const Options& options = state.options;
    std::vector<Hold> holds;
    for (const Point at : objectives_in(state)) {
        const Footprint ground = footprint_of(at).grown(options.close + tolerance);
        BySide<bool> is_there;
        for (const std::size_t index : state.whereabouts.close_to(state.elements, ground.bounds())) {
            const Element& element = state.elements[index];
            if (element.side != Side::neutral && !element.formation && !is_pinned(element, options) &&
                touches(ground, element.footprint())) {
                is_there[element.side] = true;
            }
        }
        Hold& hold = holds.emplace_back(Hold{.at = at, .is_contested = is_there.red && is_there.blue});
        if (is_there.red != is_there.blue) {
            hold.holder = is_there.red ? Side::red : Side::blue;
        } else if (!hold.is_contested && options.attacker != Side::neutral) {
            hold.holder = enemy_of(options.attacker);
        }
    }
    return holds;
}

std::string victory_conditions(const Options& options) {
    const bool is_meeting = options.attacker == Side::neutral;
    const std::string on_time =
        is_meeting ? fmt::format(", or more than the other after turn {}", options.turn_limit)
                   : fmt::format(", or more than half after turn {}", options.turn_limit);
    return fmt::format("{} wins by holding every objective as a turn ends{}. A side that loses over half of "
                       "its companies is beaten.",
                       is_meeting ? "A side" : title_of(options.attacker),
                       options.turn_limit > 0 ? on_time : "");
}

std::optional<BattleResult> result_at_end_of_turn(const State& state) {
    const Score score(state);
    if (state.plays_on || score.fielded.red == 0 || score.fielded.blue == 0) {
        return std::nullopt;
    }
    if (score.is_broken(Side::red) && score.is_broken(Side::blue)) {
        return result_on_time(state);
    }
    for (const Side side : both_sides) {
        if (score.is_broken(side)) {
            return score.result(enemy_of(side), fmt::format("{} has {}", title_of(side), score.losses(side)));
        }
    }
    for (const Side side : both_sides) {
        if (score.objectives > 0 && score.held[side] == score.objectives &&
            state.options.attacker != enemy_of(side)) {
            return score.result(side, fmt::format("{} holds every objective", title_of(side)));
        }
    }
    const int limit = state.options.turn_limit;
    return limit > 0 && state.turn.number >= limit ? std::optional(result_on_time(state)) : std::nullopt;
}

void end_battle(State& state, const BattleResult& result, Play& play) {
    state.result = result;
    state.turn.acting.reset();
    play.report(result.announcement());
}

void count_fielded(State& state) {
    BySide<int> raised;
    for (const Battalion& battalion : state.battalions) {
        raised[battalion.side] += static_cast<int>(battalion.companies.size());
        state.fielded[battalion.side] = std::max(state.fielded[battalion.side], raised[battalion.side]);
    }
}

void notice_rout(State& state, Play& play) {
    if (state.fielded == BySide<int>()) {
        return;
    }
    count_fielded(state);
    const BySide<int> left = companies_left(state);
    for (const Side side : both_sides) {
        if (!state.result && !state.plays_on && left[side] == 0 && state.fielded.red > 0 &&
            state.fielded.blue > 0) {
            const bool is_mutual = left[enemy_of(side)] == 0;
            end_battle(state,
                       Score(state).result(is_mutual ? Side::neutral : enemy_of(side),
                                           is_mutual
                                               ? "Neither side has a company left"
                                               : fmt::format("{} has no companies left", title_of(side))),
                       play);
        }
    }
}

Result<EndBattle> check(const State& state, const EndBattle& order) {
    return state.turn.number == 0 || state.result
               ? refuse("{}", state.result ? "the battle is over" : "the game has not been begun")
               : Result<EndBattle>(order);
}

Value resolve(State& state, const EndBattle& order, Play& play) {
    end_battle(
        state,
        order.side == Side::neutral
            ? result_on_time(state)
            : Score(state).result(enemy_of(order.side), fmt::format("{} has given up, in turn {}",
                                                                    title_of(order.side), state.turn.number)),
        play);
    return {};
}

Result<PlayOn> check(const State& state, const PlayOn& order) {
    return state.result ? Result<PlayOn>(order) : refuse("the battle is not over");
}

Value resolve(State& state, const PlayOn& /*order*/, Play& play) {
    state.result.reset();
    state.plays_on = true;
    play.report({.text = "The host sets the result aside, and play goes on", .audience = Audience::all()});
    return {};
}

} // namespace sandtable::battalion
