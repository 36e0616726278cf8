#include "rules/skirmish/ending.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/scoring.hpp"
#include "rules/skirmish/secrecy.hpp"
#include "rules/skirmish/wounds.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::skirmish {
namespace {

std::string loss_working(Side side, const Strength& patrol) {
    return fmt::format("{} has lost {} CE, and breaks at {}", title_of(side), patrol.lost(),
                       break_working(patrol.starting_ce));
}

/// Those of a side who pass a test, the fittest first: they lead a pursuit, and cover a retreat.
std::vector<Man*> fittest(State& state, Side side, bool (*is_wanted)(const Man&)) {
    std::vector<Man*> men;
    for (Man& man : state.men) {
        if (man.side == side && is_wanted(man)) {
            men.push_back(&man);
        }
    }
    std::ranges::stable_sort(men, std::greater(), &Man::ce);
    return men;
}

void pursue(State& state, Side leaving, Play& play) {
    const int chance = state.options.pursuit_chance;
    const auto pursuers =
        fittest(state, enemy_of(leaving), [](const Man& man) { return !man.is_dead() && !man.is_down(); });
    const auto quarry = fittest(state, leaving, [](const Man& man) { return !man.is_dead(); });
    for (std::size_t index = 0; index < std::min(pursuers.size(), quarry.size()); ++index) {
        Man& pursuer = *pursuers[index];
        Man& man = *quarry[index];
        // The fog is about to lift.
        pursuer.unseen = man.unseen = std::nullopt;
        const int roll = play.dice.roll({subject_of(pursuer).under("pursuit"), 100, {chance}});
        play.report(
            {.text = fmt::format("{} fires after {} and {}", pursuer.label(), man.label(),
                                 roll <= chance ? "hits" : "misses"),
             .working = {fmt::format("pursuit (house rule) d100: {}, needing {} or less", roll, chance)},
             .audience = pursuer.audience() & man.audience()});
        if (roll <= chance) {
            const WoundDice thrown = roll_wound(subject_of(man), state.options, play.dice);
            const int left = std::max(0, man.ce - thrown.loss());
            inflict(state.battle, man,
                    {thrown.loss(), left, left == 0 ? Reaction::killed : Reaction::carries_on},
                    {Cause::pursuit, pursuer.id, to_text(thrown, state.options)}, play);
        }
    }
}

void declare(State& state, Verdict verdict, Play& play) {
    state.battle.stage = Stage::over;
    state.battle.verdict = verdict;
    Event event{.text = to_text(verdict, state.battle.mission), .audience = Audience::all()};
    event.brief = fmt::format("{} holds the field", title_of(verdict.winner));
    for (const Side side : both_sides) {
        event.working.push_back(loss_working(side, announced_strength(state, side)));
    }
    play.report(std::move(event));
    for (const Side side : both_sides) {
        if (const Audience audience = audience_of(state, side); audience != Audience::all()) {
            play.report({.text = "With its hidden men, " + loss_working(side, strength_of(state, side)),
                         .audience = audience});
        }
    }
}

void end_battle(State& state, Verdict verdict, Play& play) {
    if (is_pursued(state)) {
        pursue(state, enemy_of(verdict.winner), play);
    }
    declare(state, verdict, play);
}

/// If both must go, the one with more CE left holds the field after all.
void end_if_either(State& state, BySide<bool> must_go, Ending ending, Play& play) {
    if (must_go.red != must_go.blue) {
        end_battle(state, {must_go.red ? Side::blue : Side::red, ending}, play);
    } else if (must_go.red) {
        const int lead = strength_of(state, Side::red).ce - strength_of(state, Side::blue).ce;
        const Side stronger = lead > 0 ? Side::red : Side::blue;
        play.report({.text = "Both patrols must retreat, so the side with more CE left stays (house rule)",
                     .audience = Audience::all()});
        end_battle(state, {lead == 0 ? roll_off(play) : stronger, ending}, play);
    }
}

bool is_freshly_wounded(const State& state, std::optional<Side> side) {
    return std::ranges::any_of(state.battle.casualties, [&](const Casualty& casualty) {
        const Man* man = find_piece(state.men, casualty.man);
        return casualty.turn == state.battle.turn && casualty.cause != Cause::bleeding &&
               (!side || (man && man->side == side));
    });
}

bool has_leader(const State& state, Side side) {
    return std::ranges::any_of(
        state.men, [&](const Man& man) { return man.side == side && man.is_leader() && !man.is_dead(); });
}

bool loses_nerve(const State& state, Side side, Play& play) {
    const std::optional<int> chance = nerve_of(state, side);
    if (!chance || !is_freshly_wounded(state, side)) {
        return false;
    }
    const int roll = play.dice.roll({purpose_for(side, "nerve", "nerve"), 100, {*chance}});
    const Strength patrol = strength_of(state, side);
    const std::string text = fmt::format("{}'s nerve {}", title_of(side), roll > *chance ? "fails" : "holds");
    play.report({.text = text,
                 .working = {fmt::format("{} of {} CE left{} (house rule)", patrol.ce, patrol.starting_ce,
                                         has_leader(state, side)
                                             ? fmt::format(", +{} for a leader", state.options.leader_bonus)
                                             : ""),
                             fmt::format("d100: {}, needing {} or less", roll, *chance)},
                 .audience = audience_of(state, side),
                 .brief = text});
    return roll > *chance;
}

} // namespace

std::string break_working(int starting_ce) {
    return fmt::format("{} ({:.3g}% of {})", break_loss(starting_ce),
                       std::clamp(starting_ce - 150, 270, 450) / 9.0, starting_ce);
}

int nerve_chance(int ce, int starting_ce, bool has_leader, const Options& options) {
    return std::min(100, 100 * ce / starting_ce + (has_leader ? options.leader_bonus : 0));
}

std::optional<int> nerve_of(const State& state, Side side) {
    const Strength patrol = strength_of(state, side);
    if (!state.options.nerve_tests || patrol.lost() <= steady_loss(patrol.starting_ce)) {
        return std::nullopt;
    }
    return nerve_chance(patrol.ce, patrol.starting_ce, has_leader(state, side), state.options);
}

void judge_losses(State& state, Play& play) {
    if (state.battle.is_on()) {
        end_if_either(state,
                      {is_broken(strength_of(state, Side::red)), is_broken(strength_of(state, Side::blue))},
                      Ending::broke, play);
    }
    if (const Man* courier = courier_of(state); state.battle.is_on() && courier && courier->is_dead()) {
        end_battle(state, {enemy_of(courier->side), Ending::courier_lost}, play);
    }
}

void judge_turn(State& state, Play& play) {
    BySide<bool> must_go;
    for (const Side side : both_sides) {
        must_go[side] = loses_nerve(state, side, play);
    }
    end_if_either(state, must_go, Ending::lost_nerve, play);

    Battle& battle = state.battle;
    battle.quiet_turns = is_freshly_wounded(state, std::nullopt) ? 0 : battle.quiet_turns + 1;
    if (!battle.is_on()) {
        return;
    }
    if (const std::optional<Verdict> verdict = judge_mission(state, play)) {
        end_if_either(state, {verdict->winner != Side::red, verdict->winner != Side::blue}, verdict->ending,
                      play);
    } else if (!battle.mission.exists() && battle.quiet_turns >= state.options.stalemate_turns) {
        play.report({.text = fmt::format(
                         "After {} with no wound, the side farther from the centre retreats (house rule)",
                         counted(battle.quiet_turns, "turn")),
                     .audience = Audience::all()});
        const Length red = distance_from_centre(state, Side::red);
        const Length blue = distance_from_centre(state, Side::blue);
        end_if_either(state, {within(blue, red), within(red, blue)}, Ending::stalemate, play);
    }
}

Length distance_from_centre(const State& state, Side side) {
    const Footprint centre = footprint_of(state.table.map->size / 2.0);
    Length nearest(1e9);
    for (const Man& man : state.men) {
        if (man.side == side && !man.is_dead()) {
            nearest = std::min(nearest, gap_between(man.footprint(), centre).length);
        }
    }
    return nearest;
}

bool is_pursued(const State& state) {
    return state.campaign.is_on() && state.options.pursuit_chance > 0;
}

void surrender(State& state, Side side, Play& play) {
    declare(state, {enemy_of(side), Ending::retreated}, play);
}

Side roll_off(Play& play) {
    const int red = play.dice.roll({purpose_for(Side::red, "roll-off", "roll-off"), 10});
    const int blue = play.dice.roll({purpose_for(Side::blue, "roll-off", "roll-off"), 10});
    Event event{.text = fmt::format("Roll-off: Red {}, Blue {}", red, blue), .audience = Audience::all()};
    bool red_wins = red > blue;
    // Rolling again would never end for dice that are yet to be typed, which all play as their top face.
    if (red == blue) {
        const int decider = play.dice.roll({{"the-tied-roll-off", "", "the tied roll-off"}, 10, {5}});
        event.working = {fmt::format("d10 for the tie: {} (Red wins on 5 or less)", decider)};
        red_wins = decider <= 5;
    }
    play.report(std::move(event));
    return red_wins ? Side::red : Side::blue;
}

Result<Retreat> check(const State& state, const Retreat& order) {
    return check_fighting(order.side).and_then([&] { return check_battle_is_on(state); }).map([&] {
        return order;
    });
}

Value resolve(State& state, const Retreat& order, Play& play) {
    end_battle(state, {enemy_of(order.side), Ending::retreated}, play);
    return Value().set("winner", encode(enemy_of(order.side)));
}

} // namespace sandtable::skirmish
