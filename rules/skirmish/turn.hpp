#pragma once

#include "rules/skirmish/state.hpp"

// The sequence of play.

namespace sandtable::skirmish {

inline constexpr int bleeding_loss = 2;

/// Turns on the turn order and the limits, with the men where they stand. It rolls red's d10, then blue's.
struct Begin {
    static constexpr std::string_view name = "begin";

    static void fields(auto /*field*/) {}
};

Result<Begin> check(const State& state, const Begin& order);
Value resolve(State& state, const Begin& order, Play& play);

/// The acting side has done. Play goes on to the next side that has any AF, through whatever lies between:
/// dropped grenades, bleeding, nerve and the next turn's d10s.
struct EndPhase {
    static constexpr std::string_view name = "end-phase";

    static void fields(auto /*field*/) {}
};

Result<EndPhase> check(const State& state, const EndPhase& order);
Value resolve(State& state, const EndPhase& order, Play& play);

/// Turns the turn order and the limits off again.
struct FreePlay {
    static constexpr std::string_view name = "free-play";
    static constexpr bool sets_up = true;

    static void fields(auto /*field*/) {}
};

Result<FreePlay> check(const State& state, const FreePlay& order);
Value resolve(State& state, const FreePlay& order, Play& play);

/// Who plays each side: the computer at a level, or a person if none is given.
struct Players : BySide<std::optional<Level>> {
    static constexpr std::string_view name = "players";
    static constexpr bool sets_up = true;
};

Result<Players> check(const State& state, const Players& order);
Value resolve(State& state, const Players& order, Play& play);

/// Whether play is waiting for that side to choose its patrol, to deploy or to act.
bool awaits(const State& state, Side side);

/// Forgets the battle, and the men's part in it.
void clear_battle(State& state, Stage stage);

/// Where the battle stands, as fields for a reply.
Value status_of(const State& state);

/// What follows from any change: magazines are kept within their size, a fallen man drops his grenade, a
/// patrol breaks, and one on the march halts.
void settle(State& state, Play& play);

} // namespace sandtable::skirmish
