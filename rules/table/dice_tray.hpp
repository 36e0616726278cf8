#pragma once

#include "engine/dice/odds.hpp"
#include "rules/table/game.hpp"

namespace sandtable {

inline constexpr int most_dice_in_pool = 200;
inline constexpr int most_sides = 1000;
/// The highest total for which exact odds are still quick.
inline constexpr int highest_total = 5000;

/// Dice of one kind, either added up or counted against a number needed.
struct Pool {
    int count = 1;
    int sides = 6;
    int modifier = 0;
    /// If set, the result is how many dice reach it, each with the modifier.
    std::optional<int> needed;

    bool succeeds(int face) const { return needed && face + modifier >= *needed; }
    bool operator==(const Pool&) const = default;
};

/// "d100", "2d6+1", "12 dice, 4+", "5d10 7+".
Result<Pool> parse_pool(std::string_view text);
std::string to_text(const Pool& pool);

/// The pool's result, with its faces in `dice`.
int roll_pool(const Pool& pool, Dice& dice);
/// Built from the odds of one die, as a pool has too many ways to fall to try them all.
Odds<int> pool_odds(const Pool& pool);

struct RollPool {
    static constexpr std::string_view name = "roll";
    std::string pool;
    /// For the umpire's eyes only.
    bool secret = false;

    static void fields(auto field) {
        field("pool", &RollPool::pool, {.required = true, .longest = 100});
        field("secret", &RollPool::secret);
    }
};

Result<Value> carry_out(Game& game, const RollPool& order, Play& play);
Result<Value> odds_of_roll(const Value& fields);

} // namespace sandtable
