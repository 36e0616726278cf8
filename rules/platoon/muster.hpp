#pragma once

#include "rules/platoon/scribe.hpp"

namespace sandtable::platoon {

// Starting a campaign, and what a side can bring in at the start of a turn.

/// Lays out the ladder and both platoons. It rolls nothing, and can be given again until the muster.
struct StartCampaign {
    static constexpr std::string_view name = "campaign";
    Plan plan;
    /// For each side that keeps its leader from the campaign that has just ended: the rows that a rest moves
    /// his outlook down, or if negative, up.
    BySide<std::optional<int>> carry;

    static void fields(auto field) {
        field("plan", &StartCampaign::plan, {.required = true});
        field("carry", &StartCampaign::carry);
    }
};

Result<StartCampaign> check(const State& state, const StartCampaign& order);
Value resolve(State& state, const StartCampaign& order, Play& play);

/// The leader who could be carried into a new campaign with that force; or why there is none.
Result<const Man*> leader_to_carry(const State& state, Side side, const Force& force);

/// Rolls every leader's character, and opens the first turn.
struct Muster {
    static constexpr std::string_view name = "muster";

    static void fields(auto /*field*/) {}
};

Result<Muster> check(const State& state, const Muster& order);
Value resolve(State& state, const Muster& order, Play& play);

struct FreshPlatoon {
    static constexpr std::string_view name = "fresh-platoon";
    Side side = Side::red;

    static void fields(auto field) { field("side", &FreshPlatoon::side, {.required = true}); }
};

Result<FreshPlatoon> check(const State& state, const FreshPlatoon& order);
Value resolve(State& state, const FreshPlatoon& order, Play& play);

struct PlayCard {
    static constexpr std::string_view name = "wild-card";
    Side side = Side::red;
    std::string card;

    static void fields(auto field) {
        field("side", &PlayCard::side, {.required = true});
        field("card", &PlayCard::card, {.required = true});
    }
};

Result<PlayCard> check(const State& state, const PlayCard& order);
Value resolve(State& state, const PlayCard& order, Play& play);

} // namespace sandtable::platoon
