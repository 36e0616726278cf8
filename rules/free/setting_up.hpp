#pragma once

#include "rules/free/state.hpp"

namespace sandtable::free_table {

// Who is playing, and by what rules.

struct SetSides {
    static constexpr std::string_view name = "sides";
    static constexpr bool sets_up = true;
    std::vector<Faction> sides;

    static void fields(auto field) {
        field("sides", &SetSides::sides, {.required = true, .longest = six_sides.size()});
    }
};

Result<SetSides> check(const State& state, const SetSides& order);
Value resolve(State& state, const SetSides& order, Play& play);

/// Changes the parts that it gives.
struct SetKit {
    static constexpr std::string_view name = "kit";
    static constexpr bool sets_up = true;
    std::optional<std::vector<CounterKind>> counters;
    std::optional<std::vector<TrackKind>> tracks;
    std::optional<std::vector<std::string>> phases;
    std::optional<Bag> bag;
    /// For these, 0 is none.
    std::optional<int> turns;
    std::optional<Length> objectives;

    static void fields(auto field) {
        field("counters", &SetKit::counters, {.longest = most_in_a_kit});
        field("tracks", &SetKit::tracks, {.longest = most_in_a_kit});
        field("phases", &SetKit::phases, {.longest = most_in_a_kit});
        field("bag", &SetKit::bag);
        field("turns", &SetKit::turns, {.min = 0, .max = highest_count});
        field("objectives", &SetKit::objectives, {.min = 0, .max = 1000});
    }
};

Result<Kit> check(const State& state, const SetKit& order);
Value resolve(State& state, const Kit& kit, Play& play);

/// The file's kit takes the place of the last file's, or of the usual one. What the players added stays,
/// and so do the counters on units, so that a slip in the file loses nothing.
Result<LoadRules> check(const State& state, const LoadRules& order);
Value resolve(State& state, const LoadRules& order, Play& play);

} // namespace sandtable::free_table
