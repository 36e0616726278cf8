#include "rules/skirmish/opponent/forecast.hpp"
#include "rules/skirmish/opponent/levels.hpp"

#include <set>

namespace sandtable::skirmish::opponent {
namespace {

/// For each man, of one action and of two.
constexpr std::size_t courses_kept = 4;
/// For each number of AF spent.
constexpr std::size_t plans_kept = 3;

/// What one man does in the phase.
struct Course : Choice {
    /// If nobody else does anything.
    double gain = 0;

    int cost() const { return then ? 2 : 1; }
};

/// A course for each of some men.
struct Plan {
    Fight fight;
    /// What its actions do, less their effort.
    double done = 0;
    double worth = 0;
    const Course* first = nullptr;

    void take(const Action& action) {
        fight.take(action);
        done += (action.is_attack() ? action.worth : 0) - fight.situation->weights.effort;
    }
    double weighed() const { return done + forecast(fight); }
};

/// Keeps the best few, in order. Among equals the earlier stays ahead.
template <class T>
void keep_best(std::vector<T>& best, const T& another, std::size_t most, double T::*worth) {
    const auto place =
        std::ranges::find_if(best, [&](const T& each) { return each.*worth < another.*worth; });
    if (static_cast<std::size_t>(place - best.begin()) < most) {
        best.insert(place, another);
        best.resize(std::min(best.size(), most));
    }
}

/// A shot leaves the fight much the same whoever it is at, so only the best is worth following up.
std::vector<Action> promising_actions(const Fight& fight, int man) {
    std::vector<Action> actions = actions_of(fight, man);
    const auto shots_end =
        std::ranges::find_if(actions, [](const Action& action) { return action.kind != Action::Kind::fire; });
    if (shots_end != actions.begin()) {
        actions.front() = *std::ranges::max_element(actions.begin(), shots_end, {}, &Action::worth);
        actions.erase(actions.begin() + 1, shots_end);
    }
    return actions;
}

/// Leaves out pairs that undo themselves, and those that are as good in the other order.
bool follows(const Action& first, const Action& second) {
    using Kind = Action::Kind;
    if (first.kind == Kind::move) {
        return second.kind != Kind::load && second.kind != Kind::take_out;
    }
    if (second.kind == Kind::move) {
        return first.kind != Kind::pose || first.pose == Pose::standing;
    }
    return first.kind != Kind::pose || second.kind != Kind::pose;
}

std::vector<Course> courses_for(const Plan& start, int man) {
    std::vector<Course> singles;
    std::vector<Course> pairs;
    const std::vector<Action> firsts = promising_actions(start.fight, man);
    std::set<Spot> reached{start.fight.ours.men[man].spot};
    for (const Action& first : firsts) {
        if (first.kind == Action::Kind::move) {
            reached.insert(first.to);
        }
    }
    for (const Action& first : firsts) {
        Plan half = start;
        half.take(first);
        keep_best(singles, {{first}, half.weighed() - start.worth}, courses_kept, &Course::gain);
        for (const Action& second : promising_actions(half.fight, man)) {
            const bool is_long_move = first.kind == Action::Kind::move && second.kind == Action::Kind::move;
            if (follows(first, second) && (!is_long_move || reached.insert(second.to).second)) {
                Plan whole = half;
                whole.take(second);
                keep_best(pairs, {{first, second}, whole.weighed() - start.worth}, courses_kept,
                          &Course::gain);
            }
        }
    }
    singles.insert(singles.end(), pairs.begin(), pairs.end());
    return singles;
}

/// Attacks go first, as their dice may change the rest of the plan.
bool is_sooner(const Course& course, const Course& other) {
    const auto urgency = [](const Course& each) {
        return std::pair(each.action.is_attack(), each.gain / each.cost());
    };
    return urgency(course) > urgency(other);
}

std::optional<Plan> extended(Plan plan, const Course& course) {
    for (const std::optional<Action>& action : {std::optional(course.action), course.then}) {
        if (action && action->kind == Action::Kind::move && !plan.fight.has_room(action->man, action->to)) {
            return std::nullopt;
        }
        if (action) {
            plan.take(*action);
        }
    }
    plan.worth = plan.weighed();
    plan.first = !plan.first || is_sooner(course, *plan.first) ? &course : plan.first;
    return plan;
}

/// Offers one more man's courses to the best plans so far, which are listed by the AF that they spend.
void add_courses(std::vector<std::vector<Plan>>& plans, std::span<const Course> courses) {
    for (std::size_t spent = plans.size(); spent-- > 0;) {
        for (const Plan& plan : plans[spent]) {
            for (const Course& course : courses) {
                const std::size_t total = spent + course.cost();
                if (const auto longer = total < plans.size() ? extended(plan, course) : std::nullopt) {
                    keep_best(plans[total], *longer, plans_kept, &Plan::worth);
                }
            }
        }
    }
}

} // namespace

std::optional<Choice> strong_choice(const Fight& fight, const std::atomic<bool>& hurry) {
    const Plan nothing{.fight = fight, .worth = forecast(fight)};
    std::array<std::vector<Course>, team_size> courses;
    std::vector<std::vector<Plan>> plans(fight.ours.af + 1);
    plans.front() = {nothing};
    for (int man = 0; man < fight.ours.size; ++man) {
        if (hurry) {
            return greedy_choice(fight);
        }
        courses[man] = courses_for(nothing, man);
        add_courses(plans, courses[man]);
    }
    const Plan* best = &nothing;
    for (const std::vector<Plan>& alike : plans) {
        best = !alike.empty() && alike.front().worth > best->worth ? &alike.front() : best;
    }
    return best->first ? std::optional<Choice>(*best->first) : std::nullopt;
}

} // namespace sandtable::skirmish::opponent
