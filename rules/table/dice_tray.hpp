#pragma once

#include "engine/dice/pool_text.hpp"
#include "rules/table/game.hpp"

namespace sandtable {

struct RollPool {
    static constexpr std::string_view name = "roll";
    std::string pool;
    /// For the umpire's eyes only.
    bool secret = false;

    static void fields(auto field) {
        field("pool", &RollPool::pool, {.required = true, .longest = longest_pool_text});
        field("secret", &RollPool::secret);
    }
};

Result<Value> carry_out(Game& game, const RollPool& order, Play& play);
Result<Value> odds_of_roll(const Value& fields);

} // namespace sandtable
