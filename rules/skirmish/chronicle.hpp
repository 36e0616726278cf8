#pragma once

#include "rules/skirmish/platoon.hpp"

// What a campaign's reports add up to.

namespace sandtable::skirmish {

/// A platoon's total CE at the start, and after each battle.
std::vector<int> ce_history(const Campaign& campaign, Side side);

/// What one man has done in the battles fought.
struct Service {
    Side side = Side::red;
    Soldier soldier;
    int battles = 0;
    int wounds = 0;
    /// To the enemy.
    int hits = 0;
    int kills = 0;
    int ce_inflicted = 0;
    /// The battle that he died in, counted from 1.
    std::optional<int> fell_in;
};

/// In the roster's order.
std::vector<Service> service_of(const Campaign& campaign, Side side);

struct Honour {
    Service service;
    /// "Killed by Dorn's grenade in battle 3, at The mill."
    std::string citation;
};

/// In the order that they fell.
std::vector<Honour> the_fallen(const Campaign& campaign, Side side);
/// The few who did most, living or dead; the best first.
std::vector<Honour> the_distinguished(const Campaign& campaign, Side side);

/// One battle, told.
struct Chapter {
    /// "Battle 3: The mill".
    std::string title;
    /// "Red holds the field after 5 turns".
    std::string outcome;
    std::vector<std::string> paragraphs;
};

/// `battle` counts from 0.
Chapter chapter_of(const Campaign& campaign, std::size_t battle);

} // namespace sandtable::skirmish
