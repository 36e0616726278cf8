#include "rules/skirmish/opponent/forecast.hpp"

#include "rules/skirmish/action_factors.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

constexpr int whole_turns = 3;
constexpr int endless = 1000;

/// A run of actions that ends in harm, which is shared evenly among them.
struct Task {
    int actions = endless;
    double each = 0;
};

/// What a man has to do, best first: a grenade, his magazine, and then loading and firing by turns.
struct Agenda {
    std::array<Task, 4> tasks;
    int next = 0;
    int actions_left = 0;

    double offer() const { return actions_left > 0 ? tasks[next].each : 0; }
    void act() {
        --actions_left;
        next += --tasks[next].actions == 0 ? 1 : 0;
    }
};

/// His best target falls or hides, so the others count too.
class Targets {
public:
    void add(double worth) {
        second_ = std::max(second_, std::min(best_, worth));
        best_ = std::max(best_, worth);
        sum_ += worth;
    }

    double worth(const Weights& weights, int count) const {
        return best_ + weights.second_target * (second_ - best_) +
               weights.any_target * (sum_ / count - best_);
    }

private:
    double best_ = 0;
    double second_ = 0;
    double sum_ = 0;
};

/// One team's part of the forecast.
class Attack {
public:
    Attack(const Situation& situation, const Team& team, const Team& targets)
        : situation_(situation), team_(team) {
        for (int man = 0; man < team.size; ++man) {
            draw_up(man, targets);
        }
    }

    double harm(int af_this_turn, double idle_af) {
        const Weights& weights = situation_.weights;
        const bool renews = situation_.state.options.limit_is_per_phase;
        const double reach = weights.foresight * situation_.turns_left;
        const double lasting = reach / (1 + reach);
        for (int man = 0; man < team_.size; ++man) {
            agendas_[man].actions_left = team_.men[man].actions + (renews ? actions_a_man : 0);
        }
        double counts = 1 - weights.delay * (1 - lasting);
        double harm = earned_ + counts * spend(af_this_turn, idle_af);
        for (int turn = 0; turn < whole_turns; ++turn) {
            for (Agenda& agenda : agendas_) {
                agenda.actions_left = actions_a_man * (renews ? 2 : 1);
            }
            counts *= lasting;
            harm += counts * spend(team_.size, idle_af);
        }
        return harm;
    }

private:
    void draw_up(int man, const Team& targets) {
        const Weights& weights = situation_.weights;
        const Fighter& fighter = team_.men[man];
        Targets shots;
        Targets lobs;
        int burst = endless;
        for (int target = 0; target < targets.size; ++target) {
            const Threat& threat = team_.threats[man][target];
            shots.add(shot_worth(threat, targets.men[target]));
            lobs.add(throw_worth(threat, targets.men[target]));
            burst = threat.chance > 0 ? std::min(burst, threat.rounds) : burst;
        }
        const double shot = shots.worth(weights, targets.size);
        const double lob = lobs.worth(weights, targets.size);
        const double prepared = row_for(
            std::array{0.0, weights.taking_out, weights.taking_out + weights.pulling_pin}, fighter.hand);
        earned_ += lob * prepared;

        const int refilled =
            std::min(fighter.spare, magazine_of(fighter.weapon, situation_.state.options)) / burst;
        std::array<Task, 4>& tasks = agendas_[man].tasks;
        tasks[0] = {actions_to_throw(fighter.hand), lob * (1 - prepared) / actions_to_throw(fighter.hand)};
        tasks[1] = {std::max(1, fighter.loaded / burst), fighter.loaded > 0 ? shot : 0};
        tasks[2] = {endless, shot * refilled / (refilled + 1)};
        std::sort(tasks.begin(), tasks.begin() + 3,
                  [](const Task& a, const Task& b) { return a.each > b.each; });
        if (const int rising = fighter.actions_to_rise(); rising > 0) {
            // He must rise first, and an endless task would hide the cost.
            const int actions = std::min(tasks[0].actions, whole_turns * actions_a_man);
            tasks[0] = {tasks[0].actions + rising, tasks[0].each * actions / (actions + rising)};
        }
    }

    double spend(int af, double idle_af) {
        double harm = 0;
        for (; af > 0; --af) {
            Agenda* best = nullptr;
            double most = idle_af;
            for (int man = 0; man < team_.size; ++man) {
                if (const double offer = agendas_[man].offer(); offer > most) {
                    best = &agendas_[man];
                    most = offer;
                }
            }
            if (!best) {
                break;
            }
            best->act();
            harm += most;
        }
        return harm + af * idle_af;
    }

    const Situation& situation_;
    const Team& team_;
    std::array<Agenda, team_size> agendas_;
    /// By grenades that are already in hand.
    double earned_ = 0;
};

} // namespace

double forecast(const Fight& fight) {
    const Situation& situation = *fight.situation;
    const Weights& weights = situation.weights;
    const double done = Attack(situation, fight.ours, fight.theirs).harm(fight.ours.af_to_come, 0);
    const double taken = Attack(situation, fight.theirs, fight.ours)
                             .harm(fight.theirs.af + fight.theirs.af_to_come, weights.idle_af);
    double worth = done - situation.caution * taken;
    for (int man = 0; man < fight.ours.size; ++man) {
        // This fear too wears off, or a man with one AF a phase would never pull his pin.
        worth += fight.footing(man) - situation.caution * fight.pin_risk(man);
    }
    return worth;
}

} // namespace sandtable::skirmish::opponent
