#pragma once

namespace sandtable::skirmish::opponent {

/// What the computer cares about, and how much. Every worth is in CE. Greedy and strong share them, and
/// differ in how far they look.
struct Weights {
    // What a wound is worth besides its CE.
    /// A man's AF, for each turn that the battle has to run.
    double life = 14;
    /// The share of that which goes with his CE, as a wounded man is nearer to losing it.
    double frailty = 0.45;
    double bleeding = 5;
    double knock_down = 7.5;
    /// The CE that a side loses in a usual turn, which tells how many turns are left.
    double loss_a_turn = 90;

    // Conduct.
    /// Harm taken, against the same harm done.
    double caution = 1;
    /// A move towards the enemy. It grows with each turn that brings no wound.
    double progress = 1.5;
    /// Being ready to move, to rise or to fire, when there is nothing to fire at.
    double readiness = 1.5;
    /// The enemy's attacks on a man who holds a live grenade, before he can throw it.
    double shots_at_pin = 2.5;
    /// The shots that a man takes in a turn, among which he shares his rounds.
    double shots_a_turn = 1.5;
    /// An action must gain this much, so that nobody fidgets.
    double effort = 0.5;
    /// In a campaign, where neither comes back.
    double round = 0.4;
    double grenade = 12;

    // Greedy.
    /// How many shots a man gives and takes from where he stands.
    double stay = 1.4;
    /// Deploying on top of a comrade.
    double crowding = 22;

    // Strong's forecast.
    /// How far a coming turn counts, where 1 is as far as the battle is likely to reach it.
    double foresight = 1.2;
    /// The turns that pass before the rest of this one is played.
    double delay = 0.3;
    /// The shares of a man's fire that go to his second best target, and to any target at all.
    double second_target = 0.2;
    double any_target = 0.1;
    /// What the enemy makes of an AF that he cannot attack with.
    double idle_af = 2;
    /// The shares of a throw that are earned by taking the grenade out, and by pulling the pin.
    double taking_out = 0.31;
    double pulling_pin = 0.22;

    // Strong's playouts.
    int playout_turns = 3;
    /// What each turn counts for, against the one before.
    double playout_fade = 0.8;
    double victory = 45;
    /// The playouts' share of a plan's worth; the rest is the forecast's.
    double trust = 0.85;
};

inline constexpr Weights fitted_weights{};

} // namespace sandtable::skirmish::opponent
