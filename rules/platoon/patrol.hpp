#pragma once

#include "engine/geometry/region.hpp"
#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

// The patrol phase. Moves are measured centre to centre, and all else between edges.

/// The players' own for the scenario in play, or else ours. Ours are only a starting point: the core rulebook
/// has the real ones.
Entry entry_of(const State& state, Side side);
Angle inward_from(TableEdge edge);
/// The middle of where its markers start.
Point entry_point(const Map& map, const Entry& entry);

/// Changes how a side comes on, whenever it has that part in the scenario that is in play.
struct SetEntry : Entry {
    static constexpr std::string_view name = "entry";
};

Result<SetEntry> check(const State& state, const SetEntry& order);
Value resolve(State& state, const SetEntry& order, Play& play);

/// Lays a side's chain of markers side by side, in place of any that it had.
struct StartPatrol {
    static constexpr std::string_view name = "patrol";
    Side side = Side::red;
    Point at{};
    int markers = 4;
    /// The edge that they lie parallel to; the nearest, if not given.
    std::optional<TableEdge> along;

    static void fields(auto field) {
        field("side", &StartPatrol::side, {.required = true});
        field("at", &StartPatrol::at, {.required = true});
        field("markers", &StartPatrol::markers, {.min = 2, .max = 6});
        field("along", &StartPatrol::along);
    }
};

Result<StartPatrol> check(const State& state, const StartPatrol& order);
Value resolve(State& state, const StartPatrol& order, Play& play);

/// A side's markers, in the order of their chain.
std::vector<const PatrolMarker*> chain_of(const State& state, Side side);

/// Whether it is within reach of an enemy marker.
bool is_locked(const State& state, const PatrolMarker& marker);

/// It ends when all of one side's markers are locked.
bool is_patrol_over(const State& state);

struct Advance {
    static constexpr std::string_view name = "patrol-move";
    PieceId id;
    Point to{};

    static void fields(auto field) {
        field("id", &Advance::id, {.required = true});
        field("to", &Advance::to, {.required = true});
    }
};

Result<Advance> check(const State& state, const Advance& order);
Value resolve(State& state, const Advance& order, Play& play);

/// How far the marker can go towards a point: to the end of its move or its chain, or to where it locks.
Point farthest_towards(const State& state, const PatrolMarker& marker, Point goal);

/// The ground where a jump-off point may go behind a marker. Empty until the enemy has two markers.
Region wedge_behind(const State& state, const PatrolMarker& marker);

struct PlaceJumpOff {
    static constexpr std::string_view name = "jump-off";
    /// The marker that it is behind.
    PieceId id;
    Point at{};

    static void fields(auto field) {
        field("id", &PlaceJumpOff::id, {.required = true});
        field("at", &PlaceJumpOff::at, {.required = true});
    }
};

Result<PlaceJumpOff> check(const State& state, const PlaceJumpOff& order);
Value resolve(State& state, const PlaceJumpOff& order, Play& play);

/// Takes the markers off.
struct EndPatrol {
    static constexpr std::string_view name = "end-patrol";

    static void fields(auto /*field*/) {}
};

Result<EndPatrol> check(const State& state, const EndPatrol& order);
Value resolve(State& state, const EndPatrol& order, Play& play);

} // namespace sandtable::platoon
