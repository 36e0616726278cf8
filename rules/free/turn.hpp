#pragma once

#include "rules/free/state.hpp"

namespace sandtable::free_table {

// The turn, the tracks and the end of the game.

/// Goes on to the next phase. After the last, the turn ends: objectives score, counters clear and the bag is
/// filled.
struct Next {
    static constexpr std::string_view name = "next";
    static void fields(auto /*field*/) {}
};

Result<Next> check(const State& state, const Next& order);
Value resolve(State& state, const Next& order, Play& play);
/// "End the turn", "Next: Shooting".
std::string next_label(const State& state);
/// "Turn 2 of 6: Shooting".
std::string turn_text(const State& state);

/// The host's correction. It ends no turn, and takes back any result.
struct SetClock {
    static constexpr std::string_view name = "clock";
    std::optional<int> turn;
    std::optional<std::string> phase;

    static void fields(auto field) {
        field("turn", &SetClock::turn, {.min = 1, .max = highest_count});
        field("phase", &SetClock::phase, {.longest = 200});
    }
};

Result<SetClock> check(const State& state, const SetClock& order);
Value resolve(State& state, const SetClock& order, Play& play);

/// With no `value`, it adds.
struct SetTrack {
    static constexpr std::string_view name = "track";
    std::string track;
    Side side = Side::neutral;
    /// A number, or the name of a step.
    Value value;
    int add = 1;

    static void fields(auto field) {
        field("track", &SetTrack::track, kit_name);
        field("side", &SetTrack::side, any_side);
        field("value", &SetTrack::value);
        field("add", &SetTrack::add, {.min = -highest_count, .max = highest_count});
    }
};

Result<TrackPlace> check(const State& state, const SetTrack& order);
Value resolve(State& state, const TrackPlace& place, Play& play);
int place_on(const State& state, const TrackKind& track, Side side);
/// The number, or the step's name.
std::string place_text(const State& state, const TrackKind& track, Side side);
/// All that a rule file may read of them, for one side.
Stats tracks_of(const State& state, Side side);

/// Ends the game now. The highest score wins, unless a winner is named.
struct Finish {
    static constexpr std::string_view name = "finish";
    std::optional<Side> winner;

    static void fields(auto field) { field("winner", &Finish::winner, any_side); }
};

Result<Finish> check(const State& state, const Finish& order);
Value resolve(State& state, const Finish& order, Play& play);
/// In a game with a last turn, a side wins once it has no enemy left.
void end_if_one_is_left(State& state, Play& play);
/// "Red wins", "Red and Green win", "A draw".
std::string headline_of(const Table& table, const BattleResult& result);

Value turn_status(const State& state);

} // namespace sandtable::free_table
