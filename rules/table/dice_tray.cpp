#include "rules/table/dice_tray.hpp"

#include "engine/data/text.hpp"

#include <fmt/ranges.h>

#include <regex>

namespace sandtable {
namespace {

int score_of(const Pool& pool, Dice& dice) {
    const int face = dice.roll({"the-pool", pool.sides});
    if (!pool.needed) {
        return face;
    }
    return pool.succeeds(face) ? 1 : 0;
}

int added_once(const Pool& pool) {
    return pool.needed ? 0 : pool.modifier;
}

} // namespace

Result<Pool> parse_pool(std::string_view text) {
    // The count; the sides, or a word for d6s; a modifier; the number needed.
    static const std::regex pattern(
        R"((\d{1,6})?\s*(?:dice|die|d\s*(\d{1,6}|%))(?:\s*([+-])\s*(\d{1,4}))?(?:[\s,;]+(\d{1,4})\s*\+)?)",
        std::regex::icase);
    const std::string words(trimmed(text));
    std::smatch parts;
    if (words.size() > 100 || !std::regex_match(words, parts, pattern)) {
        return refuse(R"({} is not a roll; try "2d6+1", "d100" or "12 dice, 4+")", in_quotes(text));
    }
    const auto number = [&](int part, int otherwise) {
        return parts[part].matched ? std::stoi(parts[part]) : otherwise;
    };
    const Pool pool{.count = number(1, 1),
                    .sides = parts[2] == "%" ? 100 : number(2, 6),
                    .modifier = parts[3] == "-" ? -number(4, 0) : number(4, 0),
                    .needed = parts[5].matched ? std::optional(number(5, 0)) : std::nullopt};
    if (pool.count < 1 || pool.count > most_dice_in_pool) {
        return refuse("a roll has from 1 to {} dice, not {}", most_dice_in_pool, pool.count);
    }
    if (pool.sides < 2 || pool.sides > most_sides) {
        return refuse("a die has from 2 to {} sides, not {}", most_sides, pool.sides);
    }
    if (!pool.needed && pool.count * pool.sides > highest_total) {
        return refuse("dice that are added up may total {} at most", highest_total);
    }
    return pool;
}

std::string to_text(const Pool& pool) {
    return fmt::format("{}d{}{}{}", pool.count == 1 ? "" : std::to_string(pool.count), pool.sides,
                       pool.modifier == 0 ? "" : fmt::format("{:+}", pool.modifier),
                       pool.needed ? fmt::format(", {}+", *pool.needed) : "");
}

int roll_pool(const Pool& pool, Dice& dice) {
    int result = added_once(pool);
    for (int number = 1; number <= pool.count; ++number) {
        result += score_of(pool, dice);
    }
    return result;
}

Odds<int> pool_odds(const Pool& pool) {
    const Odds<int> one_die = odds_of([&](Dice& dice) { return score_of(pool, dice); });
    std::vector<double> totals{1};
    for (int die = 0; die < pool.count; ++die) {
        std::vector<double> next(totals.size() + one_die.rbegin()->first);
        for (const auto& [score, chance] : one_die) {
            for (std::size_t total = 0; total < totals.size(); ++total) {
                next[total + score] += totals[total] * chance;
            }
        }
        totals = std::move(next);
    }
    Odds<int> odds;
    for (std::size_t total = 0; total < totals.size(); ++total) {
        if (totals[total] > 0) {
            odds[static_cast<int>(total) + added_once(pool)] = totals[total];
        }
    }
    return odds;
}

Result<Value> carry_out(Game& /*game*/, const RollPool& order, Play& play) {
    return parse_pool(order.pool).map([&](const Pool& pool) {
        const int result = roll_pool(pool, play.dice);
        const std::vector<int> faces = play.dice.faces();
        const std::string outcome =
            pool.needed ? fmt::format("{} of {}", result, pool.count) : std::to_string(result);
        play.report({.text = fmt::format("{} rolls {}", to_text(pool), outcome),
                     .working = {fmt::format("{}", fmt::join(std::span(faces).last(pool.count), "  "))},
                     .audience = order.secret ? Audience() : Audience::all()});
        return Value().set("result", result);
    });
}

Result<Value> odds_of_roll(const Value& fields) {
    return decode<RollPool>(fields)
        .and_then([](const RollPool& order) { return parse_pool(order.pool); })
        .map([](const Pool& pool) { return Value().set("odds", encode_odds(pool_odds(pool))); });
}

} // namespace sandtable
