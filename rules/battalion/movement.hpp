#pragma once

#include "rules/battalion/turn.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::battalion {

// Moves in a game that has begun, which activations, pins and command distance limit.

/// Moves elements together, and activates each company that has too little of a move left.
struct Advance {
    static constexpr std::string_view name = "advance";
    std::vector<Move> moves;
    /// The host waives the limits.
    bool anyway = false;

    static void fields(auto field) {
        field("moves", &Advance::moves, {.required = true, .longest = 1000});
        field("anyway", &Advance::anyway);
    }
};

/// Moves one element, which must have been activated.
struct MoveElement : Move {
    bool anyway = false;

    static bool replaces_shared(const State& state, const Value& fields);
    static void fields(auto field) {
        Move::fields(field);
        field("anyway", &MoveElement::anyway);
    }
};

struct March {
    std::vector<Move> moves;
    std::vector<Activation> activations;
    /// A company that turns about its own centre uses none of its move.
    bool is_change_of_front = false;
    std::string waived;
};

Result<March> check(const State& state, const Advance& order);
Result<March> check(const State& state, const MoveElement& order);
Value resolve(State& state, const March& march, Play& play);

/// How far the element's company can be moved now: what it has left, or else one activation's worth.
Length next_move_of(const State& state, const Element& element);

/// As far towards its battalion's nearest objective as it may go; none if it cannot, or is there.
std::optional<Advance> advance_on_objective(const State& state, const CompanyId& company);

} // namespace sandtable::battalion
