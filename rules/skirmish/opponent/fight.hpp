#pragma once

#include "rules/skirmish/opponent/situation.hpp"

#include <bitset>

// A fight as the computer pictures it: small enough to copy, and to play on for a turn in ten microseconds.

namespace sandtable::skirmish::opponent {

/// A larger side is thought about in groups of this many, each against the enemies nearest to it.
inline constexpr int team_size = 8;

/// Some of a team's men, by their places in it.
using Men = std::bitset<team_size>;

/// Where a man makes for when he has nothing better to do.
struct Errand {
    enum class Kind { none, goal, guard, cross, hunt, search, flank };

    Kind kind = Kind::none;
    const Field* field = nullptr;
    /// What each move on it is worth.
    float weight = 0;
};

struct Fighter {
    /// Null for an enemy who is only supposed to be there.
    const Man* man = nullptr;
    Spot spot{};
    Pose pose = Pose::standing;
    Weapon weapon = Weapon::rifle;
    Hand hand = Hand::empty;
    int ce = 0;
    int loaded = 0;
    int spare = 0;
    int grenades = 0;
    /// Those that he has left.
    int actions = 0;
    int rises_in = 0;
    bool is_leader = false;
    bool is_courier = false;
    Errand errand;
    /// He follows this in place of his errand until he gets there.
    Errand detour;

    bool is_alive() const { return ce > 0; }
    bool is_down() const { return pose == Pose::face_up || pose == Pose::face_down; }
    bool is_lying() const { return pose == Pose::prone || is_down(); }
};

struct Team {
    Side side = Side::red;
    int size = 0;
    std::array<Fighter, team_size> fighters;
    /// Those of the other team whose places it knows.
    Men knows;
    /// The whole patrol's, with any men who are not in the team.
    Strength strength;
    /// How much sooner it breaks than a fresh one, within reason.
    float brittleness = 1;
    /// In this phase, and in the second.
    int af = 0;
    int af_to_come = 0;

    std::span<Fighter> men() { return std::span(fighters).first(size); }
    std::span<const Fighter> men() const { return std::span(fighters).first(size); }
};

struct Action {
    enum class Kind { fire, lob, pull_pin, take_out, load, roll_over, pose, move };

    Kind kind = Kind::fire;
    int man = 0;
    /// Of a shot or a grenade; none for a grenade that is only thrown away.
    std::optional<int> target;
    /// A shot's.
    int chance = 0;
    Pose pose = Pose::standing;
    /// Where a move ends, or a grenade is aimed.
    Spot to{};
    /// What it seems to be worth, for each AF that it commits.
    float gain = 0;

    bool is_same_as(const Action& other) const {
        return kind == other.kind && man == other.man && target == other.target && pose == other.pose &&
               to == other.to;
    }
};

using Kind = Action::Kind;

struct Fight {
    const Situation* situation = nullptr;
    BySide<Team> teams;
    int phase_number = 0;

    Team& ours() { return teams[situation->side]; }
    const Team& ours() const { return teams[situation->side]; }
    Team& theirs() { return teams[enemy_of(situation->side)]; }
    const Team& theirs() const { return teams[enemy_of(situation->side)]; }

    /// All of an action but the harm that it does. True if it has brought an enemy to light.
    bool take(Side side, const Action& action);
    /// Each team learns of whomever the other's man now has a line to. True if his own has learnt anything.
    bool look_from(Side side, int man);

    /// What a man's wounds count for, against those of a private in a fresh patrol.
    float stake_of(Side side, const Fighter& fighter) const {
        return teams[side].brittleness * (fighter.is_courier ? situation->weights.courier : 1);
    }
    /// What is left of an errand, as a cost. The last to set out have most to gain, which keeps men together.
    float way_left(const Errand& errand, Spot from) const {
        const float moves = errand.field ? situation->survey().moves_to(*errand.field, from) : 0;
        return errand.weight * (moves + 0.02F * std::min(moves, 20.0F) * std::min(moves, 20.0F));
    }
};

} // namespace sandtable::skirmish::opponent
