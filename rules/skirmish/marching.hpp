#pragma once

#include "rules/skirmish/state.hpp"

// Standing orders to move. They only save clicks: each step of a march is an ordinary action.

namespace sandtable::skirmish {

/// Gives men of one side a destination, or with none takes it away. Several spread out round it. It is no
/// action.
struct SendTo {
    static constexpr std::string_view name = "send";
    Side side = Side::red;
    std::vector<PieceId> men;
    std::optional<Point> to;

    static void fields(auto field) {
        field("side", &SendTo::side, {.required = true});
        field("men", &SendTo::men, {.required = true, .longest = 100});
        field("to", &SendTo::to);
    }
};

struct Sending {
    SendTo order;
    /// One for each man; none at all if they are to stay.
    std::vector<Point> places;
};

Result<Sending> check(const State& state, const SendTo& order);
Value resolve(State& state, const Sending& sending, Play& play);

/// Spends the phase's AF on the men who have a destination, and leaves the side on the march. That ends when
/// they have all arrived, another enemy comes into sight, one of them is shot at or a grenade bursts.
struct March {
    static constexpr std::string_view name = "march";
    Side side = Side::red;

    static void fields(auto field) { field("side", &March::side, {.required = true}); }
};

Result<March> check(const State& state, const March& order);
Value resolve(State& state, const March& order, Play& play);

/// Ends the march, and keeps the destinations.
struct Halt {
    static constexpr std::string_view name = "halt";
    Side side = Side::red;

    static void fields(auto field) { field("side", &Halt::side, {.required = true}); }
};

Result<Halt> check(const State& state, const Halt& order);
Value resolve(State& state, const Halt& order, Play& play);

bool has_somewhere_to_go(const State& state, Side side);
/// Whether a `March` would take any action in this phase.
bool can_march(const State& state, Side side);

/// Ends the march of a side that has a new enemy in sight.
void halt_at_contact(State& state);

} // namespace sandtable::skirmish
