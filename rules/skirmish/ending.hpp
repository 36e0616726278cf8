#pragma once

#include "rules/skirmish/state.hpp"

// How a battle ends: the break point, nerve, the mission, stalemate, and retreat by choice.

namespace sandtable::skirmish {

/// The loss at which a patrol must retreat: 50% of 600 CE, 30% of 420, linear between, rounded up.
constexpr int break_loss(int starting_ce) {
    const long long nine_hundredths = std::clamp(starting_ce - 150, 270, 450);
    return static_cast<int>((starting_ce * nine_hundredths + 899) / 900);
}

std::string break_working(int starting_ce);

/// The most that a patrol can lose and still take no nerve test: two thirds of its break loss.
constexpr int steady_loss(int starting_ce) {
    return 2 * break_loss(starting_ce) / 3;
}

constexpr bool is_broken(const Strength& patrol) {
    return patrol.starting_ce > 0 && patrol.starting_ce - patrol.ce >= break_loss(patrol.starting_ce);
}

/// A d100 at or under this holds.
int nerve_chance(int ce, int starting_ce, bool has_leader, const Options& options);
/// The same for a side as it now stands; none if a wound would bring no test.
std::optional<int> nerve_of(const State& state, Side side);

/// Ends the battle if a patrol has reached its break point, or its courier is dead.
void judge_losses(State& state, Play& play);
/// At the end of a turn: the nerve tests, and then the mission or the count of turns with no wound.
void judge_turn(State& state, Play& play);

/// How far the side's nearest living man is from the table's centre, which settles a stalemate.
Length distance_from_centre(const State& state, Side side);

/// Whether a patrol that leaves the field pays for it: each enemy on his feet has a shot at one of its men.
bool is_pursued(const State& state);

/// Ends the battle with no pursuit, for a side that gives up the campaign.
void surrender(State& state, Side side, Play& play);

/// A roll of a d10 each, which gives the higher. One more d10 settles a tie.
Side roll_off(Play& play);

struct Retreat {
    static constexpr std::string_view name = "retreat";
    Side side = Side::red;

    static void fields(auto field) { field("side", &Retreat::side, {.required = true}); }
};

Result<Retreat> check(const State& state, const Retreat& order);
Value resolve(State& state, const Retreat& order, Play& play);

} // namespace sandtable::skirmish
