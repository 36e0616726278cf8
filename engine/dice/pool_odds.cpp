#include "engine/dice/pool.hpp"
#include "engine/dice/sums.hpp"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandtable {
namespace {

/// What one die of the handful adds, found by rolling it.
Odds<int> odds_of_one(const Pool& pool, const Handful& handful) {
    Pool one{{{.sides = handful.sides, .kind = handful.kind, .explodes = handful.explodes}}};
    one.rerolled = pool.rerolled;
    if (pool.counts_dice()) {
        one.modifier = pool.modifier;
        one.needed = pool.needed;
        one.rerolls_misses = pool.rerolls_misses;
    }
    return odds_of([&](Dice& dice) { return roll_pool(one, dice).total; });
}

/// The chance that exactly 0, 1, … `most` of so many dice show something that each shows with that chance.
std::vector<double> chances_of_showing(int dice, double chance, int most) {
    std::vector<double> chances;
    double ways = 1;
    for (int showing = 0; showing <= most; ++showing) {
        chances.push_back(ways * std::pow(chance, showing) * std::pow(1 - chance, dice - showing));
        ways = ways * (dice - showing) / (showing + 1);
    }
    return chances;
}

/// The chance that at least `least` of them do. It is a sum, as taking the others from 1 would lose a small
/// one.
double chance_of_at_least(int dice, double chance, int least) {
    const std::vector<double> chances = chances_of_showing(dice, chance, dice);
    return std::accumulate(chances.begin() + least, chances.end(), 0.0);
}

/// Goes through a die's values, the ones to keep first, and settles how many of the dice show each. All the
/// ways that have kept as many dice with the same sum are then one.
Odds<int> odds_of_kept(const Odds<int>& die, int count, Handful::Keep keep) {
    std::vector<std::pair<int, double>> values(die.begin(), die.end());
    if (keep.highest) {
        std::ranges::reverse(values);
    }
    const std::size_t width = static_cast<std::size_t>(keep.count) * die.rbegin()->first + 1;
    // By the number of dice kept so far, and then by their sum. The last row is finished.
    std::vector<std::vector<double>> kept(keep.count + 1, std::vector<double>(width));
    kept[0][0] = 1;
    for (auto next = values.begin(); next != values.end(); ++next) {
        const int value = next->first;
        const double chance =
            next->second / std::accumulate(next, values.end(), 0.0,
                                           [](double sum, const auto& each) { return sum + each.second; });
        // Downward, as each row feeds only those above it.
        for (int taken = keep.count - 1; taken >= 0; --taken) {
            const int wanted = keep.count - taken;
            std::vector<double> showing = chances_of_showing(count - taken, chance, wanted);
            showing.back() = chance_of_at_least(count - taken, chance, wanted);
            for (std::size_t sum = 0; sum < width; ++sum) {
                const double so_far = kept[taken][sum];
                for (int more = 1; so_far > 0 && more <= wanted; ++more) {
                    kept[taken + more][sum + static_cast<std::size_t>(more) * value] +=
                        so_far * showing[more];
                }
                kept[taken][sum] *= showing[0];
            }
        }
    }
    return Sums{0, kept.back()}.odds();
}

Odds<int> odds_of_handful(const Pool& pool, const Handful& handful) {
    const Odds<int> die = odds_of_one(pool, handful);
    if (std::optional<Handful::Keep> keep = handful.keep) {
        // Where low dice pass, the lowest are those that score most.
        keep->highest = keep->highest != (pool.counts_dice() && pool.needed->at_most);
        return odds_of_kept(die, handful.count, *keep);
    }
    Sums sums;
    for (int thrown = 0; thrown < handful.count; ++thrown) {
        sums = sums.plus(die);
    }
    return sums.odds();
}

} // namespace

Odds<int> pool_odds(const Pool& pool) {
    if (pool.handfuls.empty()) {
        return odds_of([&](Dice& dice) { return roll_pool(pool, dice).result; });
    }
    Sums sums{pool.counts_dice() ? 0 : pool.modifier};
    for (const Handful& handful : pool.handfuls) {
        sums = sums.plus(odds_of_handful(pool, handful), handful.times);
    }
    if (!pool.needed || !pool.needed->of_total) {
        return sums.odds();
    }
    Sums test{0, {0, 0}};
    for (const auto& [total, chance] : sums.odds()) {
        test.chances[pool.needed->is_met_by(total) ? 1 : 0] += chance;
    }
    if (const double fails = test.chances[0]; pool.rerolls_misses) {
        test.chances = {fails * fails, test.chances[1] * (1 + fails)};
    }
    return test.odds();
}

} // namespace sandtable
