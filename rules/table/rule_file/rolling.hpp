#pragma once

#include "rules/table/editing.hpp"
#include "rules/table/rule_file/engagement.hpp"
#include "rules/table/units.hpp"

namespace sandtable::rule_file {

/// Something that an attack has done, for the game to carry out and to tell of.
struct Consequence {
    /// Its line's.
    std::string_view name;
    Effect effect;
    Amount amount;
    const Combatant& unit;
    bool turns_on_dice = false;
};

struct AttackResult {
    Value reply;
    /// They point into the engagement.
    std::vector<Consequence> consequences;
};

/// Rolls the whole chain, and logs its dice and sums. Every line reads the cards as they were before it.
Result<AttackResult> roll_attack(const Engagement& engagement, Play& play);

/// Its figures in the order that they fall.
std::vector<PieceId> casualty_order(const Engagement& engagement, const Combatant& unit);
/// Straight back, as far as the table's edge.
std::vector<Move> pushed_back(const Combatant& unit, Length length, const Map& map);
/// A line of the log for all who know of the unit, and words over it on the table.
Event news_of(const Consequence& consequence, std::string_view what);

/// What each step will be, as far as that can be said before the dice: its name, and the sum or the roll.
std::vector<std::pair<std::string, std::string>> preview_of(const Engagement& engagement);
/// `14.2", in cover, on its flank`.
std::string stand_text(const Engagement& engagement, Units units);

} // namespace sandtable::rule_file
