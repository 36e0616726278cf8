#pragma once

#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

enum class Eyes { foot, vehicle, recce };
constexpr auto names_of(Eyes /*tag*/) {
    return names("foot", "vehicle", "recce");
}

/// A gun counts as a vehicle.
enum class Quarry { vehicle, men, hidden };
constexpr auto names_of(Quarry /*tag*/) {
    return names("vehicle", "men", "hidden");
}

Band spotting_band(Eyes eyes, Quarry quarry, bool patrolling);
Eyes eyes_of(const Element& observer);
/// It is hidden if it is in a prepared position or better, and seen from ahead of its base's rear edge.
Quarry quarry_of(const Element& target, Point seen_from);

/// What the identifying of it goes by: its base, or a hidden formation's footprint.
Footprint ground_of(const State& state, const Element& target);

/// Whether each could shoot at the other.
bool are_in_sight(const State& state, const Element& one, const Element& other);

/// Whether the observer is near enough to identify it, and has it in sight. A hidden formation is identified
/// by any part of its footprint.
bool identifies(const State& state, const Element& observer, const Element& target);
/// A hidden element, or the marker of a formation that need not yet deploy.
bool is_unidentified(const State& state, const Element& element);
/// Puts a hidden element on the table, and makes a formation deploy.
void reveal(State& state, Element& element, const std::string& how, Play& play);
/// Reveals whatever belongs to a battalion and is identified from where its enemies now stand.
void identify(State& state, Play& play);

} // namespace sandtable::battalion
