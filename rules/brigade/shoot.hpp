#pragma once

#include "rules/brigade/forces.hpp"

namespace sandtable::brigade {

/// Interdiction is for field guns: 750 m along a trench by 250 deep, or 750 along a route by 100 wide.
enum class Role { concentrated, along_trench, along_route };

constexpr auto names_of(Role /*tag*/) {
    return names("concentrated", "along-trench", "along-route");
}

/// A contingency waits to be called for, and is then fired as one that is called, ahead of any timed shoot.
enum class Timing { timed, contingency, called, preliminary };

constexpr auto names_of(Timing /*tag*/) {
    return names("timed", "contingency", "called", "preliminary");
}

/// One entry of a fire plan.
struct Shoot {
    /// 0 for a new one.
    int number = 0;
    std::string title;
    PieceId by;
    /// The second section of an MG barrage.
    std::optional<PieceId> with;
    Timing timing = Timing::timed;
    Role role = Role::concentrated;
    /// The zone lies across its facing, and lifts along it.
    Point at{};
    Angle facing;
    /// For a timed or a called shoot.
    Time from;
    Minutes lasts{30};
    Length lift;
    Minutes every = slice_length;

    Time until() const { return from + lasts; }
    bool has_times() const { return timing == Timing::timed || timing == Timing::called; }
    bool falls_at(Time time) const { return has_times() && from <= time && time < until(); }
    /// How many places it falls on, one after another.
    int lifts() const { return lift > Length() ? (lasts - Minutes(1)) / every + 1 : 1; }
    Point centre_of_lift(int index) const { return at + heading(facing) * (lift * index).units(); }
    Point centre_at(Time time) const {
        return centre_of_lift(std::clamp((time - from) / every, 0, lifts() - 1));
    }

    static void fields(auto field) {
        field("number", &Shoot::number, {.min = 0});
        field("name", &Shoot::title, {.longest = 200});
        field("by", &Shoot::by, {.required = true});
        field("with", &Shoot::with);
        field("timing", &Shoot::timing);
        field("role", &Shoot::role);
        field("at", &Shoot::at, {.required = true});
        field("facing", &Shoot::facing);
        field("from", &Shoot::from);
        field("lasts", &Shoot::lasts, {.min = 1, .max = 7 * a_day.count()});
        field("lift", &Shoot::lift, {.min = 0, .max = 2000});
        field("every", &Shoot::every, {.min = 1, .max = a_day.count()});
    }
    bool operator==(const Shoot&) const = default;
};

} // namespace sandtable::brigade
