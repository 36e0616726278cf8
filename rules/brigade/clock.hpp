#pragma once

#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// Any bombardment that is still owed is fired, the plans are fixed, and the tanks roll to reach the start
/// line.
struct Begin {
    static constexpr std::string_view name = "begin";

    static void fields(auto /*field*/) {}
};

Result<Begin> check(const State& state, const Begin& order);
Value resolve(State& state, const Begin& order, Play& play);

/// What stops the clock early: anything that needs the umpire, or only a message for one side's players.
enum class Until { time, needed, red_message, blue_message };

constexpr auto names_of(Until /*tag*/) {
    return names("time", "needed", "red-message", "blue-message");
}

/// What is news to that viewer. Nothing is, to the public.
constexpr Until next_stop(Viewer viewer) {
    switch (viewer) {
    case Viewer::umpire: return Until::needed;
    case Viewer::red: return Until::red_message;
    case Viewer::blue: return Until::blue_message;
    default: return Until::time;
    }
}

/// Plays whole slices, and begins the battle first if need be. It can go on after the verdict, which stands.
/// A slip on the public screen gives way to the clock.
struct Advance {
    static constexpr std::string_view name = "advance";
    Minutes minutes = slice_length;
    Until until = Until::time;

    static void fields(auto field) {
        field("minutes", &Advance::minutes, {.min = 5, .max = 7 * a_day.count()});
        field("until", &Advance::until);
    }
};

Result<Advance> check(const State& state, const Advance& order);
Value resolve(State& state, const Advance& order, Play& play);

/// Only before the battle.
struct SetClock {
    static constexpr std::string_view name = "clock";
    Time time;

    static void fields(auto field) { field("time", &SetClock::time, {.required = true}); }
};

Result<SetClock> check(const State& state, const SetClock& order);
Value resolve(State& state, const SetClock& order, Play& play);

} // namespace sandtable::brigade
