#pragma once

#include "rules/platoon/scribe.hpp"

namespace sandtable::platoon {

// The host's word on a campaign. Each is written in the diary.

struct AmendStanding {
    static constexpr std::string_view name = "standing";
    Side side = Side::red;
    std::optional<int> co;
    std::optional<int> men;
    std::optional<Cell> outlook;
    std::optional<int> calls;
    std::optional<int> fresh_platoons;

    static void fields(auto field) {
        field("side", &AmendStanding::side, {.required = true});
        field("co", &AmendStanding::co,
              {.label = "CO's opinion", .min = -opinion_limit, .max = opinion_limit});
        field("men", &AmendStanding::men,
              {.label = "Men's opinion", .min = -opinion_limit, .max = opinion_limit});
        field("outlook", &AmendStanding::outlook);
        field("calls", &AmendStanding::calls, {.label = "Calls left", .min = 0, .max = 9});
        field("fresh_platoons", &AmendStanding::fresh_platoons,
              {.label = "Fresh platoons", .min = 0, .max = 9});
    }
};

Result<AmendStanding> check(const State& state, const AmendStanding& order);
Value resolve(State& state, const AmendStanding& order, Play& play);

/// Between battles. Giving a side a rung gives it those behind, too.
struct AmendLadder {
    static constexpr std::string_view name = "ladder";
    /// Counted from Red's end, from 1.
    std::optional<int> rung;
    std::optional<Side> holder;
    std::optional<bool> consolidated;
    std::optional<std::vector<Defence>> defences;
    std::optional<Side> initiative;
    std::optional<int> turn_limit;

    static void fields(auto field) {
        field("rung", &AmendLadder::rung, {.min = 1, .max = most_rungs});
        field("holder", &AmendLadder::holder);
        field("consolidated", &AmendLadder::consolidated);
        field("defences", &AmendLadder::defences, {.longest = 1000});
        field("initiative", &AmendLadder::initiative);
        field("turn_limit", &AmendLadder::turn_limit, {.min = 0, .max = most_turns});
    }
};

Result<AmendLadder> check(const State& state, const AmendLadder& order);
Value resolve(State& state, const AmendLadder& order, Play& play);

/// The owner's reading of one cell of the outlook grid. It outlasts the campaign.
struct SetCellEffect : CellEffect {
    static constexpr std::string_view name = "outlook-effect";
};

Result<SetCellEffect> check(const State& state, const SetCellEffect& order);
Value resolve(State& state, const SetCellEffect& order, Play& play);

/// Another map for the game that is being played. The pieces stay.
struct LayTable {
    static constexpr std::string_view name = "table";
    Map map;

    static void fields(auto field) { field("map", &LayTable::map, {.required = true}); }
};

Result<LayTable> check(const State& state, const LayTable& order);
Value resolve(State& state, const LayTable& order, Play& play);

} // namespace sandtable::platoon
