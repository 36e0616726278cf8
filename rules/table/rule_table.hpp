#pragma once

#include "engine/data/form.hpp"
#include "engine/dice/odds.hpp"

namespace sandtable {

struct Ruling {
    Value fields;
    /// The result with its arithmetic.
    std::string sentence;
};

/// One of a game's tables, which can be rolled with no map.
struct RuleTable {
    std::string_view name;
    std::string_view title;
    /// What it asks for, filled in with an example.
    Form form;
    /// The field of the ruling that odds are given over.
    std::string_view outcome;
    /// `options` are the game's, or null for the usual ones.
    Result<Ruling> (*roll)(const Value& query, const Value& options, Dice& dice);
};

/// Makes a table of a struct that has `name`, `title`, `outcome` and a function `look_up(query, options,
/// dice)`.
template <class Options, class Query>
RuleTable rule_table(const Query& example) {
    const auto roll = [](const Value& fields, const Value& options, Dice& dice) {
        return decode<Query>(fields).and_then([&](const Query& query) {
            return (options.is_null() ? Options() : decode<Options>(options)).map([&](const Options& chosen) {
                return look_up(query, chosen, dice);
            });
        });
    };
    return {Query::name, Query::title, form_of(example), Query::outcome, roll};
}

struct OutcomeChance {
    std::string outcome;
    double chance = 0;
};

/// Numbers in rising order; other outcomes in the order of the dice that give them.
Result<std::vector<OutcomeChance>> table_odds(const RuleTable& table, const Value& query,
                                              const Value& options);

} // namespace sandtable
