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

/// The host puts a man where his figure stands on the real table. It is no action.
struct Nudge {
    static constexpr std::string_view name = "nudge";
    PieceId id;
    Point to{};

    static void fields(auto field) {
        field("id", &Nudge::id, {.required = true});
        field("to", &Nudge::to, {.required = true});
    }
};

Result<Nudge> check(const State& state, const Nudge& order);
Value resolve(State& state, const Nudge& order, Play& play);

/// A man who may move now, wherever to.
Result<const Man*> mobile_man(const State& state, const PieceId& id);

/// Refuses a place that is off the table, in a wall or on the base of a living man whom his side knows of.
Result<> check_room(const State& state, const Man& man, Point at);

/// The moves that would take him there. The first stops short of any man in its way, and the list is empty if
/// he cannot set out.
std::vector<Route> way_to(const State& state, const Man& man, Point to);

} // namespace sandtable::skirmish
