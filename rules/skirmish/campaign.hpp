#pragma once

#include "rules/skirmish/state.hpp"

// A campaign's course: its start, the regrouping after each battle, and its end.

namespace sandtable::skirmish {

int total_ce(const Platoon& platoon);
/// How many have `fit_ce` or more.
int fit_men(const Platoon& platoon);

/// Clears the table and raises two platoons.
struct StartCampaign {
    static constexpr std::string_view name = "campaign";
    /// For the men's names.
    int seed = 0;

    static void fields(auto field) { field("seed", &StartCampaign::seed, {.min = 0}); }
};

Result<StartCampaign> check(const State& state, const StartCampaign& order);
Value resolve(State& state, const StartCampaign& order, Play& play);

/// After a battle: survivors hand in their kit, the others rest, and either a side has lost or the next
/// muster opens on the same field. If the battle had a mission, the loser attacks in the next.
struct Regroup {
    static constexpr std::string_view name = "regroup";

    static void fields(auto /*field*/) {}
};

Result<Regroup> check(const State& state, const Regroup& order);
Value resolve(State& state, const Regroup& order, Play& play);

/// In a battle, it is a retreat as well.
struct Concede {
    static constexpr std::string_view name = "concede";
    Side side = Side::red;

    static void fields(auto field) { field("side", &Concede::side, {.required = true}); }
};

Result<Concede> check(const State& state, const Concede& order);
Value resolve(State& state, const Concede& order, Play& play);

/// The host changes a platoon's name or stores or, with an id, a man's name or CE.
struct Amend {
    static constexpr std::string_view name = "amend";
    Side side = Side::red;
    std::optional<PieceId> id;
    std::optional<std::string> new_name;
    std::optional<int> ce;
    /// Only the counts that change.
    Value stores;

    static void fields(auto field) {
        field("side", &Amend::side, {.required = true});
        field("id", &Amend::id);
        field("name", &Amend::new_name, {.longest = 200});
        field("ce", &Amend::ce, {.min = 0, .max = full_ce});
        field("stores", &Amend::stores);
    }
};

struct Amendment {
    Amend order;
    Stores stores;
};

Result<Amendment> check(const State& state, const Amend& order);
Value resolve(State& state, const Amendment& amendment, Play& play);

/// "Red wins the campaign: Blue concedes". The campaign must be over.
std::string outcome_of(const Campaign& campaign);

} // namespace sandtable::skirmish
