#pragma once

#include "engine/dice/odds.hpp"
#include "engine/dice/shown_die.hpp"

namespace sandtable {

// Any roll that a player can ask for. pool_text.hpp reads and writes them.

inline constexpr int most_dice_in_pool = 200;
inline constexpr int most_sides = 1000;
/// A die's last explosion does not explode again, so that the odds are exact.
inline constexpr int most_explosions = 10;

/// Some dice of one kind.
struct Handful {
    /// An average die reads 2, 3, 3, 4, 4, 5. A d66 is two d6s, as tens and units.
    enum class Kind { plain, average, d66 };

    struct Keep {
        int count = 1;
        bool highest = true;
        bool operator==(const Keep&) const = default;
    };

    int count = 1;
    int sides = 6;
    Kind kind = Kind::plain;
    std::optional<Keep> keep;
    /// The top face brings another die.
    bool explodes = false;
    /// What their sum is multiplied by. Negative for dice that are taken away.
    int times = 1;

    int top_value() const;
    bool operator==(const Handful&) const = default;
};

struct Needed {
    int number = 4;
    bool at_most = false;
    /// The total is tested, for a result of 1 or 0. Otherwise the dice that pass are counted.
    bool of_total = false;

    bool is_met_by(int value) const { return at_most ? value <= number : value >= number; }
    bool operator==(const Needed&) const = default;
};

/// An arrow is a d12, read as a clock. A scatter die is first a d6, which hits on 5 or 6 and then has no
/// arrow.
enum class Direction { none, arrow, scatter };

struct Pool {
    std::vector<Handful> handfuls;
    /// Added to the total; or to each die, if they are counted.
    int modifier = 0;
    std::optional<Needed> needed;
    /// A die that shows one of these is rolled once more.
    std::vector<int> rerolled;
    /// So is each die that misses; or all of them, if their total does.
    bool rerolls_misses = false;
    /// It adds nothing to the others.
    Direction direction = Direction::none;

    bool counts_dice() const { return needed && !needed->of_total; }
    int dice() const;
    bool operator==(const Pool&) const = default;
};

/// Refuses one that makes no sense, or whose odds would not be quick.
Result<> check_pool(const Pool& pool);

struct PoolResult {
    /// The total, the number of dice that pass, or 1 or 0. For a direction by itself, its `o_clock`.
    int result = 0;
    /// Before any test of it.
    int total = 0;
    /// 0 for a scatter die's hit.
    std::optional<int> o_clock;
    /// In the order thrown.
    std::vector<ShownDie> dice;
};

/// It takes the whole pool's dice, then its rerolls, then its extra dice, and then the direction.
PoolResult roll_pool(const Pool& pool, Dice& dice, const Purpose& purpose = "the-pool");

/// Exact. One die's odds come from rolling it every way, and the pool's are built up from those.
Odds<int> pool_odds(const Pool& pool);

} // namespace sandtable
