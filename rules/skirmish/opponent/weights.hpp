#pragma once

namespace sandtable::skirmish::opponent {

/// What the computer cares about, and how much. Every worth is in CE. Greedy and strong share them, and
/// differ in how far they look.
struct Weights {
    // What a wound is worth besides its CE.
    float life = 22;
    float knock_down = 9;
    /// A courier's wounds, against another man's.
    float courier = 2;

    // Where a man stands.
    /// The shots that he can expect to give from there, and the turns of fire that he can expect to take.
    float stay = 0.6F;
    float caution = 0.8F;
    float post = 0.6F;
    /// For each comrade whom one grenade could catch with him.
    float crowding = 2;
    /// A move on his errand, with time in hand; and how that grows for each turn that is lacking.
    float progress = 5;
    float urgency = 0.6F;
    /// The turns that a mission should leave for fighting.
    float fighting_turns = 5;
    /// A man with an smg must get close, and so leads.
    float smg_progress = 1.4F;
    /// Using his last action on a move leaves him none for what he finds.
    float last_action = 1;
    /// Lying down costs an action to get up again.
    float lying = 2.5F;
    /// An action must gain this much, so that nobody fidgets.
    float effort = 1;

    // Ammunition.
    /// The shots among which a man shares what he has loaded.
    float shots_a_magazine = 3.5F;
    float smg_bursts_a_magazine = 1;
    float grenade = 14;

    // Strong's playouts.
    int playout_turns = 3;
    int first_playouts = 12;
    /// What each turn counts for, against the one before.
    float playout_fade = 0.85F;
    float victory = 120;
    /// For a mission's whole score.
    float scoring = 150;
    /// A move on an errand, against what the man himself takes it to be worth.
    float own_progress = 0.25F;
    float enemy_progress = 0.4F;
    /// How far an action's gain at first sight counts beside its playouts.
    float first_sight = 0.3F;
    /// For each AF that is thrown away.
    float idling = 0.7F;
    /// Going back to where he has just been.
    float dithering = 3;
};

/// What is left of a throw at a man with walls round him.
inline constexpr float through_walls = 0.6F;
/// No grenade is thrown that would cost all but the enemy more than this, on average.
inline constexpr float most_risk_to_friends = 2;

inline constexpr Weights fitted_weights{};

} // namespace sandtable::skirmish::opponent
