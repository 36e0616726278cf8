#include "rules/table/dice_tray.hpp"

#include "engine/data/text.hpp"

namespace sandtable {
namespace {

std::string outcome_of(const Pool& pool, const PoolResult& rolled) {
    std::vector<std::string> parts;
    if (pool.counts_dice()) {
        const bool is_all_there = std::ranges::none_of(
            pool.handfuls, [](const Handful& each) { return each.keep || each.explodes; });
        parts.push_back(is_all_there ? fmt::format("{} of {}", rolled.result, pool.dice())
                                     : counted(rolled.result, "hit"));
    } else if (pool.needed) {
        parts.push_back(fmt::format("{}, and {}", rolled.total, rolled.result == 1 ? "passes" : "fails"));
    } else if (!pool.handfuls.empty()) {
        parts.push_back(std::to_string(rolled.total));
    }
    if (rolled.o_clock) {
        parts.push_back(rolled.o_clock == 0 ? "a hit" : fmt::format("{} o'clock", *rolled.o_clock));
    }
    return joined(parts, " and ");
}

} // namespace

Result<Value> carry_out(Game& /*game*/, const RollPool& order, Play& play) {
    return parse_pool(order.pool).map([&](const Pool& pool) {
        const PoolResult rolled = roll_pool(pool, play.dice);
        std::vector<std::string> faces;
        std::ranges::transform(rolled.dice, std::back_inserter(faces), [](const ShownDie& die) {
            return die.counts ? std::to_string(die.value) : fmt::format("({})", die.value);
        });
        play.report({.text = to_text(pool) + " rolls " + outcome_of(pool, rolled),
                     .working = faces.empty() ? faces : std::vector{joined(faces, "  ")},
                     .audience = order.secret ? Audience() : Audience::all(),
                     .faces = rolled.dice});
        Value reply = Value().set("result", rolled.result);
        if (pool.needed && pool.needed->of_total) {
            reply.set("total", rolled.total);
        }
        return rolled.o_clock ? reply.set("direction", *rolled.o_clock) : reply;
    });
}

Result<Value> odds_of_roll(const Value& fields) {
    return decode<RollPool>(fields)
        .and_then([](const RollPool& order) { return parse_pool(order.pool); })
        .map([](const Pool& pool) { return Value().set("odds", encode_odds(pool_odds(pool))); });
}

} // namespace sandtable
