#pragma once

#include "engine/terrain/routes.hpp"
#include "rules/skirmish/state.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {

inline constexpr Length full_move = inches(3);

/// What one move can do in that pose.
Pace pace_of(Pose pose, const Options& options);

/// From the muster to the battle's end, `move` is this for a man: an action, or a step within his deployment
/// zone.
struct Walk : Move {
    static bool replaces_shared(const State& state, const Value& fields);
};

/// A move that may be made.
struct Stride {
    Walk order;
    Route route;
};

Result<Stride> check(const State& state, const Walk& walk);
Value resolve(State& state, const Stride& stride, Play& play);

/// A man who may move now, wherever to.
Result<const Man*> mobile_man(const State& state, const PieceId& id);

/// Refuses a place that is off the table, in a wall or on the base of a living man whom his side knows of.
Result<> check_room(const State& state, const Man& man, Point at);

/// The moves that would take him there. The first stops short of any man in its way, and the list is empty if
/// he cannot set out.
std::vector<Route> way_to(const State& state, const Man& man, Point to);

} // namespace sandtable::skirmish
