#pragma once

#include "rules/brigade/umpire.hpp"

namespace sandtable::brigade {

inline constexpr Minutes time_to_change_a_plan = 2 * an_hour;
inline constexpr Length mg_barrage_reach = metres(1500);

/// Its name, or else its firer and its square.
std::string title_of(const State& state, const Shoot& shoot);

/// Refuses a shoot that its firer cannot fire, or that falls out of his reach.
Result<> check_shoot_alone(const State& state, const Shoot& shoot);

/// The earliest that a new shoot can start.
Time earliest_shoot(const State& state);

/// A call, a cancelling or a change that has just reached the guns.
void obey_at_the_guns(Umpire& umpire, const Order& order);

/// Adds an entry to a fire plan or, with its number, changes one. Once the battle has begun a change takes
/// two hours, and the old entry is fired until then.
struct PlanShoot : Shoot {
    static constexpr std::string_view name = "shoot";
    /// The umpire waives the two hours.
    bool at_once = false;
    /// For a new entry, in place of its side's next.
    std::optional<int> new_number;

    static void fields(auto field) {
        Shoot::fields(field);
        field("at_once", &PlanShoot::at_once);
        field("new_number", &PlanShoot::new_number, {.min = 1});
    }
};

Result<PlanShoot> check(const State& state, const PlanShoot& order);
Value resolve(State& state, const PlanShoot& order, Play& play);

/// A new shoot like this one and next to it on its right, by the first unit of the same kind that could fire
/// it.
Result<Shoot> shoot_alongside(const State& state, Shoot shoot);

/// The shoots of its side that creep with it, at the same times. It is among them.
std::vector<const Shoot*> barrage_of(const State& state, const Shoot& shoot);
/// The whole barrage, each part moved, turned and timed as the draft changes its own part.
std::vector<Shoot> barrage_changed_like(const State& state, const Shoot& draft);

/// Gives a battery its task for the whole battle or, with no target, frees it.
struct CounterBattery {
    static constexpr std::string_view name = "counter-battery";
    PieceId by;
    std::optional<PieceId> at;

    static void fields(auto field) {
        field("by", &CounterBattery::by, {.required = true});
        field("at", &CounterBattery::at);
    }
};

Result<CounterBattery> check(const State& state, const CounterBattery& order);
Value resolve(State& state, const CounterBattery& order, Play& play);

/// The whole preliminary bombardment, as one step. A battery with several such zones takes them in turn.
struct Bombard {
    static constexpr std::string_view name = "bombard";
    static constexpr int most_hours = 240;
    int hours = 1;

    static void fields(auto field) {
        field("hours", &Bombard::hours, {.required = true, .min = 1, .max = most_hours});
    }
};

/// The longest that any preliminary shoot `lasts`, in whole hours. `begin` fires that much, unless the umpire
/// has fired some already.
int planned_bombardment(const State& state);

Result<Bombard> check(const State& state, const Bombard& order);
Value resolve(State& state, const Bombard& order, Play& play);

} // namespace sandtable::brigade
