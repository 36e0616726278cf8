#pragma once

#include "rules/skirmish/state.hpp"

#include <map>

namespace sandtable::skirmish {

/// What some battles were like to watch, whoever won them.
struct Figures {
    struct Wins {
        int battles = 0;
        /// In a clash, or with no mission, Red's.
        int attacker = 0;
    };

    int actions = 0;
    int moves = 0;
    /// Moves that undid the man's last, and AF that a side could have used and did not.
    int steps_back = 0;
    int idle_af = 0;
    /// Men who had a turn end with an enemy's sight of them clear, for each such turn; and all men for all
    /// turns.
    int turns_in_the_open = 0;
    int man_turns = 0;
    int men = 0;
    int men_unmoved = 0;
    /// One for each battle, shot and throw.
    std::vector<double> turns;
    std::vector<double> shots;
    std::vector<double> throws;
    /// The CE lost to each weapon, and to grenades.
    std::array<int, enum_names<Weapon>.size()> harm_by_fire{};
    int harm_by_grenades = 0;
    int over_in_turn_1 = 0;
    int ended_by_choice = 0;
    std::map<Mission::Kind, Wins> missions;
    /// Campaigns in which a side could no longer draw the usual kit, by the kind of kit.
    int short_of_rounds = 0;
    int short_of_grenades = 0;

    /// As the umpire has it, when it is over.
    void add_battle(const State& state);
    /// As each turn opens.
    void add_turn(const State& state);
    void add(const Figures& more);
};

} // namespace sandtable::skirmish
