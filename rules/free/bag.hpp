#pragma once

#include "rules/free/state.hpp"

namespace sandtable::free_table {

/// By the dice, unless it names what came out of a real bag.
struct Draw {
    static constexpr std::string_view name = "draw";
    std::optional<std::string> item;

    static void fields(auto field) { field("item", &Draw::item, {.longest = 200}); }
};

using BagContents = std::vector<std::pair<Chit, int>>;

struct Drawing {
    /// What it may be.
    BagContents chits;
    bool refills = false;
};

Result<Drawing> check(const State& state, const Draw& order);
Value resolve(State& state, const Drawing& drawing, Play& play);
Value odds_reply(const State& state, const Drawing& drawing);
/// A side's dice follow from its units, so a view does not count those of units that it lacks.
BagContents left_in_bag(const State& state);
int count_in(const BagContents& chits);
std::string title_of(const Table& table, const Chit& chit);

struct Refill {
    static constexpr std::string_view name = "refill";
    static void fields(auto /*field*/) {}
};

Result<Refill> check(const State& state, const Refill& order);
Value resolve(State& state, const Refill& order, Play& play);

void refill_bag(State& state);

} // namespace sandtable::free_table
