#pragma once

#include "rules/free/state.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::free_table {

// Making units, writing on their cards, and moving and marking them.

/// Makes a unit of some tokens, taking them out of any that they were in.
struct FormUnit {
    static constexpr std::string_view name = "unit";
    static constexpr bool sets_up = true;
    std::vector<PieceId> figures;
    std::string title;
    std::string type;
    Card card;

    static void fields(auto field) {
        field("figures", &FormUnit::figures, {.required = true, .longest = most_figures});
        field("name", &FormUnit::title, {.longest = 200});
        field("type", &FormUnit::type, {.longest = 200});
        field("card", &FormUnit::card);
    }
};

Result<FormUnit> check(const State& state, const FormUnit& order);
Value resolve(State& state, const FormUnit& order, Play& play);

/// Leaves a unit's figures as loose tokens.
struct Disband {
    static constexpr std::string_view name = "disband";
    static constexpr bool sets_up = true;
    PieceId id;

    static void fields(auto field) { field("id", &Disband::id, {.required = true}); }
};

Result<Disband> check(const State& state, const Disband& order);
Value resolve(State& state, const Disband& order, Play& play);

struct RemoveUnit {
    static constexpr std::string_view name = "remove-unit";
    static constexpr bool sets_up = true;
    PieceId id;

    static void fields(auto field) { field("id", &RemoveUnit::id, {.required = true}); }
};

Result<RemoveUnit> check(const State& state, const RemoveUnit& order);
Value resolve(State& state, const RemoveUnit& order, Play& play);

/// Changes what it gives. A stat with an empty value is struck out.
struct EditCard {
    static constexpr std::string_view name = "card";
    static constexpr bool sets_up = true;
    PieceId id;
    std::optional<std::string> title;
    Stats stats;
    std::optional<std::vector<Profile>> others;
    std::optional<std::vector<Profile>> weapons;
    std::optional<std::string> notes;
    std::optional<double> points;

    static void fields(auto field) {
        field("id", &EditCard::id, {.required = true});
        field("name", &EditCard::title, {.longest = 200});
        field("stats", &EditCard::stats);
        field("others", &EditCard::others, {.longest = most_profiles});
        field("weapons", &EditCard::weapons, {.longest = most_profiles});
        field("notes", &EditCard::notes, {.longest = longest_notes});
        field("points", &EditCard::points, {.min = -1e6, .max = 1e6});
    }
};

Result<EditCard> check(const State& state, const EditCard& order);
Value resolve(State& state, const EditCard& order, Play& play);

/// With no `value`, it adds to a number, turns a flag over, or goes on through the choices.
struct SetCounter {
    static constexpr std::string_view name = "counter";
    PieceId id;
    std::string counter;
    Value value;
    int add = 1;

    static void fields(auto field) {
        field("id", &SetCounter::id, {.required = true});
        field("counter", &SetCounter::counter, kit_name);
        field("value", &SetCounter::value);
        field("add", &SetCounter::add, {.min = -highest_count, .max = highest_count});
    }
};

struct CounterChange {
    PieceId id;
    std::string counter;
    /// Empty for none.
    std::string value;
};

Result<CounterChange> check(const State& state, const SetCounter& order);
Value resolve(State& state, const CounterChange& change, Play& play);

/// 0 if it has none, or the counter is no number.
int count_of(const Stats& counters, const CounterKind& kind);
int most_of(const State& state, const Card& card, const CounterKind& kind);
/// As a unit keeps it, within its limits.
std::string counter_value(const State& state, const Card& card, const CounterKind& kind,
                          const rule_file::Amount& amount);
void put_counter(State& state, const CounterChange& change);
/// "Pins 2", "Activated", "Fire".
std::string counter_text(const CounterKind& kind, const std::string& value);
/// "Pins 2", "no longer Activated", "Order is Fire".
std::string counter_news(const CounterKind& kind, const std::string& value);

/// Several moves as one, with a line in the log for each unit.
struct Manoeuvre {
    static constexpr std::string_view name = "manoeuvre";
    static constexpr bool sets_up = true;
    std::vector<Move> moves;

    static void fields(auto field) {
        field("moves", &Manoeuvre::moves, {.required = true, .longest = max_pieces});
    }
};

Result<Manoeuvre> check(const State& state, const Manoeuvre& order);
Value resolve(State& state, const Manoeuvre& order, Play& play);

/// Straight off the nearest edge, to wait there.
Manoeuvre into_reserve(std::span<const Piece* const> figures, const Map& map);

} // namespace sandtable::free_table
