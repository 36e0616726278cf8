#pragma once

#include "engine/dice/odds.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// Harassing fire and barrages, which stay on the table.

/// Notes each that the element has passed under, in a straight line from there.
/// A formation whose marker is caught must deploy, for all of it to be shot at.
void catch_crossing(State& state, const Element& element, Point from, Play& play);
/// Elements that have just deployed are caught by whatever caught their marker.
void share_marker_crossings(State& state, const PieceId& battalion, std::span<const Element> deployed);
/// Something has been caught, and no formation that was has yet to deploy.
bool is_crossing_due(const State& state);
/// Harassing fire goes with its smoke, and a barrage makes more.
void keep_fires(State& state);
/// At the end of a turn: the smoke lifts, and each barrage spends a mission or stops.
void turn_fires(State& state, Play& play);

/// Rolls for all that have been caught, in the order caught.
struct Crossing {
    static constexpr std::string_view name = "crossing";
    /// The host rules that they went round.
    bool waive = false;

    static void fields(auto field) { field("waive", &Crossing::waive); }
};

Result<Crossing> check(const State& state, const Crossing& order);
Value resolve(State& state, const Crossing& order, Play& play);
/// Of the hits that an element takes for one crossing.
Odds<int> hit_odds(const State& state, const Element& element, const Caught& caught);

struct LiftFire {
    static constexpr std::string_view name = "lift";
    /// From 1, in the order laid.
    int number = 1;

    static void fields(auto field) { field("number", &LiftFire::number, {.required = true, .min = 1}); }
};

Result<LiftFire> check(const State& state, const LiftFire& order);
Value resolve(State& state, const LiftFire& order, Play& play);

} // namespace sandtable::battalion
