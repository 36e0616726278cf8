#pragma once

#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

// What a side goes into a game with.

struct Modifier {
    std::string reason;
    int value = 0;
};

int sum_of(std::span<const Modifier> modifiers);
/// "+1 for the men's opinion of +4; +2 for a wild card".
std::string reasons_of(std::span<const Modifier> modifiers);

std::vector<Modifier> morale_modifiers(const State& state, Side side);
std::vector<Modifier> support_modifiers(const State& state, Side side);

/// A leader's initiatives and range, by his standing.
Powers powers_of(const State& state, Side side, const Man& leader);

/// The battle that is being fought, or else the one that the side with the initiative could start.
std::optional<Engagement> next_engagement(const Campaign& campaign);

/// The defender's, by the campaign's amendments.
int free_entrenchments(Scenario scenario);
/// The campaign's amendments to the scenario, and the rung's defences and restrictions.
std::vector<std::string> amendments_for(const Campaign& campaign, const Engagement& engagement);
/// How the players may adjust the terrain when there is no map.
std::string_view terrain_adjustment(Scenario scenario);

/// What the side's lists offer on that rung.
std::vector<Support> supports_on(const Campaign& campaign, Side side, int rung);
int support_budget(const State& state, Side side, int base);

/// The whole of a side's choice of supports, which only it and the umpire know.
struct ChooseSupport {
    static constexpr std::string_view name = "support";
    Side side = Side::red;
    /// What the core rulebook's scenario gives.
    int base = 0;
    std::vector<Purchase> items;
    /// The host waives the budget and the restrictions.
    bool anyway = false;

    static void fields(auto field) {
        field("side", &ChooseSupport::side, {.required = true});
        field("base", &ChooseSupport::base, {.min = 0, .max = 99});
        field("items", &ChooseSupport::items, {.longest = 99});
        field("anyway", &ChooseSupport::anyway);
    }
};

/// It gives each item that is on the side's lists its cost.
Result<ChooseSupport> check(const State& state, const ChooseSupport& order);
Value resolve(State& state, const ChooseSupport& order, Play& play);

/// Both sides' starting Force Morale.
struct RollMorale {
    static constexpr std::string_view name = "force-morale";
    /// Any that the core rulebook gives.
    BySide<int> modifier;

    static void fields(auto field) { field("modifier", &RollMorale::modifier); }
};

Result<RollMorale> check(const State& state, const RollMorale& order);
Value resolve(State& state, const RollMorale& order, Play& play);

} // namespace sandtable::platoon
