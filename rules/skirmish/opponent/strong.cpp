#include "rules/skirmish/opponent/levels.hpp"
#include "rules/skirmish/opponent/plans.hpp"
#include "rules/skirmish/opponent/playout.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

constexpr std::size_t plans_played = 16;
constexpr int first_playouts = 24;

std::vector<Action> attacks_of(const Plan& plan) {
    std::vector<Action> attacks;
    for (const Course& course : plan.courses) {
        for (const std::optional<Action>& action : {std::optional(course.action), course.then}) {
            if (action && action->is_attack()) {
                attacks.push_back(*action);
            }
        }
    }
    return attacks;
}

/// What a plan is worth that a playout does not show.
double conduct_of(const Plan& plan) {
    double worth = 0;
    for (const Course& course : plan.courses) {
        worth -= course.cost() * plan.fight.situation->weights.effort;
    }
    for (int man = 0; man < plan.fight.ours.size; ++man) {
        worth += plan.fight.footing(man);
    }
    return worth;
}

/// Plays each plan out, drops the worse half, and plays the rest out as many times again.
const Plan& best_played(std::span<const Plan> plans, const Playouts& playouts,
                        const std::atomic<bool>& hurry) {
    struct Entry {
        const Plan* plan = nullptr;
        double played = 0;
        double worth = 0;
    };
    const Weights& weights = plans.front().fight.situation->weights;
    std::vector<Entry> entries;
    std::ranges::transform(plans, std::back_inserter(entries), [](const Plan& plan) { return Entry{&plan}; });
    for (int played = 0; entries.size() > 1 && !hurry; entries.resize((entries.size() + 1) / 2)) {
        const int more = std::max(played, first_playouts);
        for (Entry& entry : entries) {
            const Plan& plan = *entry.plan;
            entry.played += playouts.worth(plan.fight, attacks_of(plan), played, more);
            entry.worth =
                std::lerp(plan.worth, entry.played / (played + more) + conduct_of(plan), weights.trust);
        }
        played += more;
        std::ranges::stable_sort(entries, std::greater(), &Entry::worth);
    }
    return *entries.front().plan;
}

/// The same plan with its first action aimed at each of the other targets.
std::vector<Plan> with_every_target(const Fight& fight, const Plan& plan) {
    const Action& planned = plan.courses.front().action;
    std::vector<Plan> plans{plan};
    for (const Action& action : actions_of(fight, planned.man)) {
        const bool is_another = action.target != planned.target || action.aim != planned.aim;
        if (action.kind == planned.kind && action.is_attack() && is_another &&
            action.worth > planned.worth / 2) {
            Plan& other = plans.emplace_back(plan);
            other.courses.front().action = action;
            other.worth += action.worth - planned.worth;
        }
    }
    return plans;
}

} // namespace

std::optional<Choice> strong_choice(const Fight& fight, const std::atomic<bool>& hurry) {
    const std::vector<Plan> plans = best_plans(fight, plans_played, hurry);
    if (plans.empty()) {
        return greedy_choice(fight);
    }
    // Playouts against enemies who are only supposed would tell nothing.
    if (fight.situation->enemies.empty()) {
        return plans.front().courses.empty() ? std::nullopt
                                             : std::optional<Choice>(plans.front().courses.front());
    }
    const Playouts playouts(*fight.situation);
    const Plan& best = best_played(plans, playouts, hurry);
    if (best.courses.empty()) {
        return std::nullopt;
    }
    return best_played(with_every_target(fight, best), playouts, hurry).courses.front();
}

} // namespace sandtable::skirmish::opponent
