#pragma once

#include "rules/table/by_side.hpp"

namespace sandtable {

inline constexpr std::array six_sides{Side::red,    Side::blue,   Side::green,
                                      Side::yellow, Side::purple, Side::orange};

/// A side that is in play.
struct Faction {
    static constexpr bool is_terse = true;

    Side side = Side::red;
    /// Its colour's, if empty.
    std::string name;
    /// Sides with the same number see with each other's eyes, keep no secrets from each other, and win
    /// together.
    std::optional<int> alliance;

    static void fields(auto field) {
        field("side", &Faction::side, {.required = true, .any_choice = true});
        field("name", &Faction::name, {.longest = 40});
        field("alliance", &Faction::alliance, {.min = 1, .max = 3});
    }
    bool operator==(const Faction&) const = default;
};

struct Table;

std::vector<Faction> factions_of(const Table& table);
std::vector<Side> sides_of(const Table& table);
/// What its players call it.
std::string title_of(const Table& table, Side side);
/// A side is its own friend. Neutrals are nobody's friends, and nobody's enemies.
bool are_friends(const Table& table, Side a, Side b);
bool are_enemies(const Table& table, Side a, Side b);
/// None for a side that stands alone.
std::optional<Audience> allies_of(const Table& table, Side side);
/// Brings a side into play, unless it is so already.
void enrol(Table& table, Side side);

} // namespace sandtable
