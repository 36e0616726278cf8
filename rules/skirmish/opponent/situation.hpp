#pragma once

#include "rules/skirmish/opponent/luck.hpp"
#include "rules/skirmish/opponent/survey.hpp"
#include "rules/skirmish/opponent/weights.hpp"
#include "rules/skirmish/scoring.hpp"

namespace sandtable::skirmish::opponent {

/// What holds for the whole of one decision: what the side knows, and what things are worth to it now.
class Situation {
public:
    /// The survey is of the ground round that point.
    Situation(const State& known, Side own_side, const Weights& own_weights, Point around);

    const State& state;
    const Side side;
    const Weights& weights;
    const Terms terms;

    Survey& survey() const { return *survey_; }

    /// What it is worth that a man with that CE loses so much, or is hit by a bullet.
    float loss_worth(int ce, int loss) const;
    float hit_worth(int ce) const { return hit_worths_[ce]; }

    /// The hit sum before range and rounds.
    int factor(Weapon weapon, Pose target, bool is_concealed) const {
        return row_for(row_for(factors_, weapon), target)[is_concealed ? 1 : 0];
    }
    /// How many rounds a man fires at once.
    int burst(Weapon weapon, int loaded) const { return std::min(loaded, row_for(bursts_, weapon)); }

    /// What a man there would lose to the grenades that have been dropped.
    int pending_loss(Spot spot) const;

    /// Imagined dice that stay the same through a turn, and depend on nothing that the side does not know.
    Luck luck() const;

private:
    Survey::Loan survey_;
    std::array<int, enum_names<Weapon>.size()> bursts_{};
    std::array<float, full_ce + 1> hit_worths_{};
    std::array<std::array<std::array<int, 2>, enum_names<Pose>.size()>, enum_names<Weapon>.size()> factors_{};
};

bool is_armed(const Man& man);

} // namespace sandtable::skirmish::opponent
