#pragma once

#include "rules/skirmish/opponent/objective.hpp"

// A fight as the computer pictures it: small enough to copy, and to weigh in a microsecond.

namespace sandtable::skirmish::opponent {

/// A larger side is thought about in groups of this many, each against the enemies nearest to it.
inline constexpr int team_size = 8;

constexpr int actions_to_throw(Hand hand) {
    return row_for(std::array{3, 2, 1}, hand);
}

struct Fighter {
    /// Null for an enemy who is only supposed to be there.
    const Man* man = nullptr;
    /// Null for an enemy.
    const Objective* objective = nullptr;
    Spot spot{};
    Point at{};
    Pose pose = Pose::standing;
    Weapon weapon = Weapon::rifle;
    Hand hand = Hand::empty;
    int ce = 0;
    int loaded = 0;
    int spare = 0;
    int grenades = 0;
    /// Those that he has left.
    int actions = 0;
    /// Those that he has made in the plan.
    int moves = 0;

    /// Of attacking him, and of that while he holds a live grenade.
    Worth worth;
    Worth pin_out_worth;

    /// Before he can do anything else.
    int actions_to_rise() const {
        return pose == Pose::face_down ? 2 : static_cast<int>(pose == Pose::face_up);
    }
};

/// What one man could do to another, once he is on his feet and loaded.
struct Threat {
    int rounds = 0;
    /// In percent.
    int chance = 0;
    int chance_if_down = 0;
    /// The mean loss from a grenade, his own and that of all his neighbours.
    double blast = 0;
    double splash = 0;
};

struct Team {
    int size = 0;
    std::array<Fighter, team_size> men;
    /// By the man, and then by his target in the other team.
    std::array<std::array<Threat, team_size>, team_size> threats;
    /// In this phase, and in the rest of the turn.
    int af = 0;
    int af_to_come = 0;
};

struct Action {
    enum class Kind { fire, lob, pull_pin, take_out, load, roll_over, pose, move };

    Kind kind = Kind::fire;
    int man = 0;
    int target = 0;
    int rounds = 0;
    int chance = 0;
    Pose pose = Pose::standing;
    Spot to{};
    Point aim{};
    /// The mean harm of a shot or a throw, less its cost to a campaign's stores. For pulling the pin, that of
    /// the throw to come.
    double worth = 0;

    bool is_attack() const { return kind == Kind::fire || kind == Kind::lob; }
};

using Kind = Action::Kind;

struct Fight {
    const Situation* situation = nullptr;
    Team ours;
    Team theirs;

    /// Rolls nothing, and so hurts nobody.
    void take(const Action& action);
    /// Works out all the threats, after the teams have been filled.
    void survey();
    /// Puts one of ours there, at no cost.
    void post(int man, Spot spot, Pose pose);

    bool has_room(int man, Spot spot) const;
    /// What his best shot and his best throw would be worth.
    double best_shot(int man) const;
    double best_throw(int man) const;
    /// The enemy's best chance to hit him, from 0 to 1.
    double exposure(int man) const;
    /// What he stands to lose by holding a live grenade.
    double pin_risk(int man) const;
    /// What counts besides shots and throws: his progress, his readiness and any grenade at his feet.
    double footing(int man) const;
};

inline double shot_worth(const Threat& threat, const Fighter& target) {
    return threat.chance * 0.01 * target.worth.hit;
}

inline double throw_worth(const Threat& threat, const Fighter& target) {
    return (threat.blast + threat.splash) * target.worth.blast;
}

} // namespace sandtable::skirmish::opponent
