#include "rules/skirmish/opponent/plans.hpp"

#include "rules/skirmish/opponent/forecast.hpp"

#include <set>

namespace sandtable::skirmish::opponent {
namespace {

/// For each man, of one action and of two.
constexpr std::size_t courses_kept = 5;
/// For each number of AF spent, while there are more to spend.
constexpr std::size_t parts_kept = 4;

void take(Plan& plan, const Action& action) {
    plan.fight.take(action);
    plan.done += (action.is_attack() ? action.worth : 0) - plan.fight.situation->weights.effort;
}

double weighed(const Plan& plan) {
    return plan.done + forecast(plan.fight);
}

/// An attack leaves the fight much the same whoever it is aimed at, so only the best is followed up.
std::vector<Action> promising_actions(const Fight& fight, int man) {
    std::vector<Action> actions;
    for (const Action& action : actions_of(fight, man)) {
        const bool is_aimed = action.is_attack() || action.kind == Kind::pull_pin;
        if (!is_aimed || actions.empty() || actions.back().kind != action.kind) {
            actions.push_back(action);
        } else if (action.worth > actions.back().worth) {
            actions.back() = action;
        }
    }
    return actions;
}

/// Leaves out pairs that undo themselves, and those that are as good in the other order.
bool follows(const Action& first, const Action& second) {
    if (first.kind == Kind::move) {
        return second.kind != Kind::load && second.kind != Kind::take_out;
    }
    if (second.kind == Kind::move) {
        return first.kind != Kind::pose || first.pose == Pose::standing;
    }
    return first.kind != Kind::pose || second.kind != Kind::pose;
}

/// The best of each sort, such as "move and fire", so that the plans differ in more than an inch.
class Courses {
public:
    void offer(const Course& course) {
        const auto sort_of = [](const Course& each) {
            return std::pair(each.action.kind, each.then ? std::optional(each.then->kind) : std::nullopt);
        };
        std::vector<Course>& alike = course.then ? pairs_ : singles_;
        const auto rival = std::ranges::find(alike, sort_of(course), sort_of);
        if (rival == alike.end()) {
            alike.push_back(course);
        } else if (course.gain > rival->gain) {
            *rival = course;
        }
    }

    std::vector<Course> best() {
        std::vector<Course> all;
        for (std::vector<Course>* alike : {&singles_, &pairs_}) {
            std::ranges::stable_sort(*alike, std::greater(), &Course::gain);
            std::copy_n(alike->begin(), std::min(alike->size(), courses_kept), std::back_inserter(all));
        }
        std::erase_if(all, [](const Course& course) { return course.gain <= 0; });
        return all;
    }

private:
    std::vector<Course> singles_;
    std::vector<Course> pairs_;
};

std::vector<Course> courses_for(const Plan& start, int man) {
    const std::vector<Action> firsts = promising_actions(start.fight, man);
    std::set<Spot> reached{start.fight.ours.men[man].spot};
    for (const Action& first : firsts) {
        if (first.kind == Kind::move) {
            reached.insert(first.to);
        }
    }
    Courses courses;
    for (const Action& first : firsts) {
        Plan half = start;
        take(half, first);
        courses.offer({{first}, weighed(half) - start.worth});
        for (const Action& second : promising_actions(half.fight, man)) {
            const bool is_long_move = first.kind == Kind::move && second.kind == Kind::move;
            if (follows(first, second) && (!is_long_move || reached.insert(second.to).second)) {
                Plan whole = half;
                take(whole, second);
                courses.offer({{first, second}, weighed(whole) - start.worth});
            }
        }
    }
    return courses.best();
}

std::optional<Plan> extended(Plan plan, const Course& course) {
    for (const std::optional<Action>& action : {std::optional(course.action), course.then}) {
        if (action && action->kind == Kind::move && !plan.fight.has_room(action->man, action->to)) {
            return std::nullopt;
        }
        if (action) {
            take(plan, *action);
        }
    }
    plan.worth = weighed(plan);
    // Attacks go first, as their dice may change the rest of the plan.
    const auto urgency = [](const Course& each) {
        return std::pair(each.action.is_attack() || (each.then && each.then->is_attack()),
                         each.gain / each.cost());
    };
    plan.courses.insert(std::ranges::upper_bound(plan.courses, urgency(course), std::greater(), urgency),
                        course);
    return plan;
}

/// Among equals the earlier stays ahead.
void keep_best(std::vector<Plan>& best, Plan another, std::size_t most) {
    const auto place = std::ranges::upper_bound(best, another.worth, std::greater(), &Plan::worth);
    if (static_cast<std::size_t>(place - best.begin()) < most) {
        best.insert(place, std::move(another));
        best.resize(std::min(best.size(), most));
    }
}

/// Offers one more man's courses to the best plans so far, which are listed by the AF that they spend.
void add_courses(std::vector<std::vector<Plan>>& plans, std::span<const Course> courses, std::size_t most) {
    for (std::size_t spent = plans.size(); spent-- > 0;) {
        for (const Plan& plan : plans[spent]) {
            for (const Course& course : courses) {
                const std::size_t total = spent + course.cost();
                if (auto longer = total < plans.size() ? extended(plan, course) : std::nullopt) {
                    keep_best(plans[total], std::move(*longer),
                              total + 1 == plans.size() ? most : parts_kept);
                }
            }
        }
    }
}

} // namespace

std::vector<Plan> best_plans(const Fight& fight, std::size_t most, const std::atomic<bool>& hurry) {
    const Plan nothing{.fight = fight, .worth = forecast(fight)};
    std::vector<std::vector<Plan>> plans(fight.ours.af + 1);
    plans.front() = {nothing};
    for (int man = 0; man < fight.ours.size; ++man) {
        if (hurry) {
            return {};
        }
        add_courses(plans, courses_for(nothing, man), most);
    }
    std::vector<Plan> best;
    for (std::vector<Plan>& alike : plans) {
        for (Plan& plan : alike) {
            keep_best(best, std::move(plan), most);
        }
    }
    return best;
}

} // namespace sandtable::skirmish::opponent
