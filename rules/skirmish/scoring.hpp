#pragma once

#include "rules/skirmish/state.hpp"

// How a mission is won. The computer's playouts are judged by the same `judge` as the battle.

namespace sandtable::skirmish {

inline constexpr int dumps_to_destroy = 2;

/// What a mission asks.
struct Terms {
    Mission::Kind kind = Mission::Kind::none;
    Side attacker = Side::red;
    /// Turns at the goal, dumps destroyed or men across.
    int needed = 0;
    int last_turn = 0;
};

Terms terms_of(const State& state);

/// Who is where as a turn ends. A man who is knocked down is nowhere.
struct Presence {
    std::array<BySide<bool>, most_goals> at_goal{};
    /// The attackers in the defender's zone; in an ambush, 1 if the courier is at the goal.
    int through = 0;
};

void add_presence(Presence& presence, const State& state, Side side, Point at, bool is_courier);
Presence presence_in(const State& state);

struct Score {
    BySide<int> points;
    std::array<bool, most_goals> destroyed{};
};

Score score_of(const Mission& mission);

/// Scores the end of a turn, and gives the verdict if that settles it. A drawn clash has a neutral winner.
std::optional<Verdict> judge(const Terms& terms, const Presence& presence, int turn, Score& score);

/// The same for the battle, with what is announced of it.
std::optional<Verdict> judge_mission(State& state, Play& play);

bool is_at(const Goal& goal, Point at, const Options& options);

/// In an ambush, the attacker's senior man, or the fittest among equals. Otherwise, or unseen, null.
const Man* courier_of(const State& state);

} // namespace sandtable::skirmish
