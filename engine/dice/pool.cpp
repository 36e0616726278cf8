#include "engine/dice/pool.hpp"

#include <algorithm>
#include <numeric>

namespace sandtable {
namespace {

// Past these, exact odds are no longer quick.
constexpr int highest_total = 5000;
constexpr int highest_exploding_total = 600;
constexpr int highest_multiplied_total = 100'000;
constexpr int most_sides_rolled_again = 100;
constexpr double most_work_to_keep = 4e8;
constexpr std::size_t most_handfuls = 8;

/// One of the pool's dice, and any that it has brought by exploding.
struct Chain {
    const Handful* handful = nullptr;
    /// Places in the list of dice shown.
    std::vector<std::size_t> dice;
};

class PoolRoller {
public:
    PoolRoller(const Pool& pool, Dice& dice, const Purpose& purpose, std::vector<ShownDie>& shown)
        : pool_(pool), dice_(dice), purpose_(purpose), shown_(shown) {}

    /// Without the test of a total.
    int roll() {
        for (const Handful& handful : pool_.handfuls) {
            for (int die = 0; die < handful.count; ++die) {
                chains_.push_back({&handful, {throw_one(handful)}});
            }
        }
        for (Chain& chain : chains_) {
            if (is_rolled_again(shown_[chain.dice.back()].value)) {
                shown_[chain.dice.back()].counts = false;
                chain.dice.back() = throw_one(*chain.handful);
            }
        }
        for (std::size_t wave = 1; wave <= most_explosions && !dice_.has_run_out(); ++wave) {
            for (Chain& chain : chains_) {
                if (chain.handful->explodes && chain.dice.size() == wave &&
                    shown_[chain.dice.back()].value == chain.handful->top_value()) {
                    chain.dice.push_back(throw_one(*chain.handful));
                }
            }
        }
        int total = pool_.counts_dice() ? 0 : pool_.modifier;
        std::span<Chain> rest = chains_;
        for (const Handful& handful : pool_.handfuls) {
            total += handful.times * score(rest.first(handful.count));
            rest = rest.subspan(handful.count);
        }
        return total;
    }

private:
    std::size_t throw_one(const Handful& handful) {
        const auto face = [&] { return dice_.roll({purpose_, handful.sides}); };
        int value = face();
        if (handful.kind == Handful::Kind::d66) {
            value = 10 * value + face();
        } else if (handful.kind == Handful::Kind::average) {
            // So a real average die's face can be typed as it is, and a d6 will do too.
            value = std::array{3, 2, 3, 4, 5, 4}.at(value - 1);
        }
        shown_.push_back({value, handful.kind == Handful::Kind::d66 ? handful.top_value() : handful.sides});
        return shown_.size() - 1;
    }

    bool misses(int value) const {
        return pool_.counts_dice() && !pool_.needed->is_met_by(value + pool_.modifier);
    }

    bool is_rolled_again(int value) const {
        return std::ranges::count(pool_.rerolled, value) > 0 || (pool_.rerolls_misses && misses(value));
    }

    int sum_of(const Chain& chain) const {
        return std::accumulate(chain.dice.begin(), chain.dice.end(), 0,
                               [&](int sum, std::size_t die) { return sum + shown_[die].value; });
    }

    int score(std::span<Chain> chains) {
        const Handful::Keep keep =
            chains.front().handful->keep.value_or(Handful::Keep{static_cast<int>(chains.size())});
        std::ranges::stable_sort(
            chains, {}, [&](const Chain& chain) { return keep.highest ? -sum_of(chain) : sum_of(chain); });
        int sum = 0;
        for (int place = 0; const Chain& chain : chains) {
            for (const std::size_t index : chain.dice) {
                ShownDie& die = shown_[index];
                die.counts = place < keep.count && !misses(die.value);
                const int worth = pool_.counts_dice() ? 1 : die.value;
                sum += die.counts ? worth : 0;
            }
            ++place;
        }
        return sum;
    }

    const Pool& pool_;
    Dice& dice_;
    const Purpose& purpose_;
    std::vector<ShownDie>& shown_;
    std::vector<Chain> chains_;
};

int roll_direction(Direction direction, Dice& dice) {
    if (direction == Direction::scatter &&
        dice.roll({{"scatter", "", "the scatter die: 5 or 6 is a hit"}}) >= 5) {
        return 0;
    }
    return dice.roll({{"direction", "", "the direction, as on a clock"}, 12});
}

Result<> check_handful(const Pool& pool, const Handful& handful) {
    if (handful.sides < 2 || handful.sides > most_sides) {
        return refuse("a die has from 2 to {} sides, not {}", most_sides, handful.sides);
    }
    if (handful.times == 0) {
        return refuse("dice cannot be multiplied by 0");
    }
    if ((handful.explodes || !pool.rerolled.empty() || (pool.rerolls_misses && pool.counts_dice())) &&
        handful.sides > most_sides_rolled_again) {
        return refuse("dice that explode or are rolled again have {} sides at most", most_sides_rolled_again);
    }
    if (pool.counts_dice() && (handful.times != 1 || (handful.explodes && handful.keep))) {
        return refuse("dice that are counted one by one cannot also be {}",
                      handful.times != 1 ? "multiplied or taken away" : "both exploded and kept");
    }
    if (!handful.keep) {
        return {};
    }
    const double kept = handful.keep->count;
    if (kept < 1 || kept > handful.count) {
        return refuse("you cannot keep {} of {} dice", handful.keep->count, handful.count);
    }
    const double values =
        pool.counts_dice() ? 2 : handful.top_value() * (handful.explodes ? most_explosions + 1 : 1);
    return values * values * kept * kept * kept > most_work_to_keep
               ? refuse("that is too many such dice to keep, for exact odds: keep fewer, or use smaller dice")
               : Result<>();
}

Result<> check_handfuls(const Pool& pool) {
    double total = 0;
    double exploding = 0;
    double multiplied = std::abs(pool.modifier);
    for (const Handful& handful : pool.handfuls) {
        if (Result<> sound = check_handful(pool, handful); !sound) {
            return sound;
        }
        const double top = pool.counts_dice() ? 0
                                              : 1.0 * handful.top_value() *
                                                    (handful.keep ? handful.keep->count : handful.count);
        (handful.explodes ? exploding : total) += top;
        multiplied += top * std::abs(handful.times) * (handful.explodes ? most_explosions + 1 : 1);
    }
    for (const auto& [sum, limit, which] :
         {std::tuple(total, highest_total, "are added up"),
          std::tuple(exploding, highest_exploding_total, "explode"),
          std::tuple(multiplied, highest_multiplied_total, "are multiplied")}) {
        if (sum > limit) {
            return refuse("dice that {} may total {} at most", which, limit);
        }
    }
    return {};
}

} // namespace

int Handful::top_value() const {
    return std::array{sides, 5, 66}.at(static_cast<std::size_t>(kind));
}

int Pool::dice() const {
    return std::accumulate(handfuls.begin(), handfuls.end(), 0,
                           [](int sum, const Handful& handful) { return sum + handful.count; });
}

Result<> check_pool(const Pool& pool) {
    if (pool.handfuls.size() > most_handfuls) {
        return refuse("a roll has {} kinds of dice at most", most_handfuls);
    }
    const bool has_none = std::ranges::count(pool.handfuls, 0, &Handful::count) > 0 ||
                          (pool.handfuls.empty() && pool.direction == Direction::none);
    if (has_none || pool.dice() > most_dice_in_pool) {
        return refuse("a roll has from 1 to {} dice, not {}", most_dice_in_pool, has_none ? 0 : pool.dice());
    }
    if (pool.rerolls_misses && !pool.needed) {
        return refuse("to reroll misses, say what is needed, as in \"6d6 4+ reroll misses\"");
    }
    const auto can_show = [&](int face) {
        return face >= 1 && std::ranges::any_of(
                                pool.handfuls, [&](const Handful& each) { return face <= each.top_value(); });
    };
    return std::ranges::all_of(pool.rerolled, can_show)
               ? check_handfuls(pool)
               : refuse("none of those dice can show the number that is to be rerolled");
}

PoolResult roll_pool(const Pool& pool, Dice& dice, const Purpose& purpose) {
    PoolResult rolled;
    rolled.total = PoolRoller(pool, dice, purpose, rolled.dice).roll();
    const bool tests_total = pool.needed && pool.needed->of_total;
    if (tests_total && pool.rerolls_misses && !pool.needed->is_met_by(rolled.total)) {
        std::ranges::for_each(rolled.dice, [](ShownDie& die) { die.counts = false; });
        rolled.total = PoolRoller(pool, dice, purpose, rolled.dice).roll();
    }
    rolled.result = tests_total ? static_cast<int>(pool.needed->is_met_by(rolled.total)) : rolled.total;
    if (pool.direction != Direction::none) {
        rolled.o_clock = roll_direction(pool.direction, dice);
        rolled.result = pool.handfuls.empty() ? *rolled.o_clock : rolled.result;
    }
    return rolled;
}

} // namespace sandtable
