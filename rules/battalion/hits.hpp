#pragma once

#include "rules/battalion/combat_dice.hpp"
#include "rules/battalion/turn.hpp"

namespace sandtable::battalion {

/// Hits from rules that the players bring themselves, or taken off again.
struct MarkHits {
    static constexpr std::string_view name = "hits";
    PieceId id;
    int add = 1;

    static void fields(auto field) {
        field("id", &MarkHits::id, {.required = true});
        field("add", &MarkHits::add, {.min = -most_hits, .max = most_hits});
    }
};

Result<MarkHits> check(const State& state, const MarkHits& order);
Value resolve(State& state, const MarkHits& order, Play& play);

/// A house rule: each element of the company that has been hit rolls to shake off one hit.
struct Rally {
    static constexpr std::string_view name = "rally";
    /// Any element of the company.
    PieceId id;
    /// The host waives the command point and the order of play.
    bool anyway = false;

    static void fields(auto field) {
        field("id", &Rally::id, {.required = true});
        field("anyway", &Rally::anyway);
    }
};

struct Rallying {
    Act act;
    std::vector<PieceId> elements;
    Attempt attempt;
};

Result<Rallying> check(const State& state, const Rally& order);
Value odds_reply(const State& state, const Rallying& rallying);
Value resolve(State& state, const Rallying& rallying, Play& play);

} // namespace sandtable::battalion
