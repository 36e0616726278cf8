#pragma once

#include "rules/skirmish/opponent/survey.hpp"
#include "rules/skirmish/opponent/weights.hpp"

namespace sandtable::skirmish::opponent {

/// What it is worth to attack a man: for a hit, and for each point of a blast's mean loss.
struct Worth {
    double hit = 0;
    double blast = 0;
};

/// What holds for the whole of one decision: what the side knows, and what things are worth to it now.
struct Situation {
    Situation(const State& known, Side own_side, const Weights& own_weights);

    const State& state;
    Side side;
    const Weights& weights;
    Survey& survey;

    /// The living, on each side, as far as they are in view.
    std::vector<const Man*> friends;
    std::vector<const Man*> enemies;
    /// Until one patrol is likely to break.
    double turns_left = 0;
    /// The weights of those names, as turns with no wound have worn them.
    double caution = 0;
    double progress = 0;

    /// What it is worth that a man with that CE loses so much. One who holds a live grenade may drop it.
    double loss_worth(int ce, int loss, Hand hand = Hand::empty) const;
    Worth worth_against(int ce, Hand hand) const;
    /// What he would lose to the grenades that have been dropped, if he stood there.
    int pending_loss(const Man& man, Point at) const;

    /// How many rounds to fire, given the chance that a single one would have.
    int burst(Weapon weapon, int loaded, int chance) const;

    /// For imagined dice and for lots. It depends only on the side's own men.
    Seed seed() const;

private:
    double worth_of(int ce) const;
};

/// The enemy's patrol, with any of a usual one who may be in the fog taken to be unhurt.
Strength supposed_enemy(const State& state, Side side);

bool is_armed(const Man& man);

} // namespace sandtable::skirmish::opponent
