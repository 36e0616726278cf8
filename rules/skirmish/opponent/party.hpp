#pragma once

#include "rules/skirmish/opponent/fight.hpp"

// A team as a playout changes it, and what its men choose to do there.

namespace sandtable::skirmish::opponent {

/// What changes in a fighter.
struct Actor {
    int ce = 0;
    int actions = 0;
    int actions_to_rise = 0;
    int rises_in = 0;
    /// He rises only as far as prone.
    bool has_fallen = false;
    Hand hand = Hand::empty;
    int grenades = 0;
    int loaded = 0;
    int spare = 0;
    /// Those that he has made.
    int attacks = 0;
    /// To a grenade that has been dropped.
    int pending_loss = 0;
    Worth worth;
};

/// The attack that a man is working towards.
struct Intent {
    double worth = 0;
    int target = 0;
    bool is_grenade = false;
    /// Its worth for each action that it still needs.
    double rate = 0;
};

struct Party {
    Party(const Situation& situation, const Team& start, const Strength& start_strength);

    const Team* team;
    std::array<Actor, team_size> men;
    Strength patrol;
    bool has_leader = false;
    /// In this turn.
    bool is_wounded = false;
    int af;
    int af_to_come;

    void open_turn(int die);
    void renew_actions();
    /// Of failing a nerve test at the end of this turn, from 0 to 1.
    double chance_of_retreat(const Options& options) const;

    int chance_to_hit(int man, const Party& enemy, int target) const;
    Intent best_shot(int man, const Party& enemy) const;
    Intent best_throw(int man, const Party& enemy) const;
    /// The better of those. It has no worth if he cannot act in that phase.
    Intent intent_of(int man, const Party& enemy, int phase_number) const;
};

} // namespace sandtable::skirmish::opponent
