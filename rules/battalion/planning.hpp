#pragma once

#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// Regiments' routes and battalions' objectives, which only their own side knows.

/// The ground of its route, leg by leg.
std::vector<Footprint> ground_of(const Regiment& regiment);
/// What is wrong with a side's routes and objectives, a line for each.
std::vector<std::string> planning_faults(const State& state, Side side);

struct SetRoute {
    static constexpr std::string_view name = "route";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    std::string regiment;
    /// Empty for none.
    std::vector<Point> points;
    std::optional<Length> width;

    static void fields(auto field) {
        field("side", &SetRoute::side, {.required = true});
        field("regiment", &SetRoute::regiment, {.required = true});
        field("points", &SetRoute::points, {.required = true, .longest = 100});
        field("width", &SetRoute::width, {.min = 1, .max = 1000});
    }
};

Result<SetRoute> check(const State& state, const SetRoute& order);
Value resolve(State& state, const SetRoute& order, Play& play);

/// All of a battalion's objectives.
struct SetObjectives {
    static constexpr std::string_view name = "objectives";
    static constexpr bool sets_up = true;
    PieceId battalion;
    std::vector<Point> points;
    bool anyway = false;

    static void fields(auto field) {
        field("battalion", &SetObjectives::battalion, {.required = true});
        field("points", &SetObjectives::points, {.required = true, .longest = 20});
        field("anyway", &SetObjectives::anyway);
    }
};

Result<SetObjectives> check(const State& state, const SetObjectives& order);
Value resolve(State& state, const SetObjectives& order, Play& play);

} // namespace sandtable::battalion
