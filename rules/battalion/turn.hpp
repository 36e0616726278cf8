#pragma once

#include "rules/battalion/roll_call.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// Cards, command points and activations. None is counted until the game is begun.

struct Begin {
    static constexpr std::string_view name = "begin";
    /// The host waives routes and objectives.
    bool anyway = false;

    static void fields(auto field) { field("anyway", &Begin::anyway); }
};

Result<Begin> check(const State& state, const Begin& order);
Value resolve(State& state, const Begin& order, Play& play);

/// Turns the next card, and rolls that battalion's command die. Points that are left over are lost.
struct TurnCard {
    static constexpr std::string_view name = "card";
    /// For players with real cards. Otherwise a die draws it.
    std::optional<PieceId> battalion;

    static void fields(auto field) { field("battalion", &TurnCard::battalion); }
};

/// The cards still to turn, without those of battalions that have been lost.
std::vector<PieceId> cards_left(const State& state);
Result<TurnCard> check(const State& state, const TurnCard& order);
Value resolve(State& state, const TurnCard& order, Play& play);

Result<> check_point_to_spend(const State& state, const Battalion& battalion);
void spend_point(State& state, const Battalion& battalion);

/// A hidden formation is activated by its HQ.
struct Activate : CompanyId {
    static constexpr std::string_view name = "activate";
    /// The host waives the point and the elements' limit.
    bool anyway = false;

    static void fields(auto field) {
        CompanyId::fields(field);
        field("anyway", &Activate::anyway);
    }
};

struct Activation {
    Activate order;
    /// Those that have not reached their limit.
    std::vector<PieceId> elements;
    /// At the pace of the slowest.
    Length move;
};

Result<Activation> check(const State& state, const Activate& order);
Value resolve(State& state, const Activation& activation, Play& play);

/// At the pace of the slowest.
Length move_of(const State& state, Elements company);

/// A company's leave to do one thing other than move: for a command point, or with an activation that it has
/// not used.
struct Act {
    std::vector<PieceId> elements;
    /// What it must spend; none if it has been activated, or nothing is counted.
    std::optional<Activation> activation;
    /// What the host has waived, if anything.
    std::string waived;
};

/// For the element's whole company. All that needs one is part of the house rule for direct fire.
Result<Act> check_act(const State& state, const Element& element, bool anyway);
void spend_act(State& state, const Act& act, Play& play);
/// Spends the point and counts the acts, and says nothing.
void activate(State& state, const Activation& activation);
/// Nothing may be left to settle.
Result<> check_nothing_due(const State& state);
/// For the side that was allowed it.
void report_waiver(const std::string& waived, Side side, Play& play);

struct SetPoints {
    static constexpr std::string_view name = "points";
    int points = 0;

    static void fields(auto field) {
        field("points", &SetPoints::points, {.required = true, .min = 0, .max = 99});
    }
};

Result<SetPoints> check(const State& state, const SetPoints& order);
Value resolve(State& state, const SetPoints& order, Play& play);

/// Lifts the smoke and shuffles the cards. It can be given in a game that has not been begun, too.
struct EndTurn {
    static constexpr std::string_view name = "end-turn";
    /// The host waives the cards that are left.
    bool anyway = false;

    static void fields(auto field) { field("anyway", &EndTurn::anyway); }
};

Result<EndTurn> check(const State& state, const EndTurn& order);
Value resolve(State& state, const EndTurn& order, Play& play);

} // namespace sandtable::battalion
