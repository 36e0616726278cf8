#include "rules/table/rule_table.hpp"

#include "engine/data/text.hpp"

#include <algorithm>

namespace sandtable {

Result<std::vector<OutcomeChance>> table_odds(const RuleTable& table, const Value& query,
                                              const Value& options) {
    std::vector<OutcomeChance> odds;
    Result<Ruling> ruling;
    const auto count = [&](double chance) {
        if (!ruling) {
            return;
        }
        const std::string outcome = outcome_key(ruling->fields[table.outcome]);
        if (const auto seen = std::ranges::find(odds, outcome, &OutcomeChance::outcome); seen != odds.end()) {
            seen->chance += chance;
        } else {
            odds.push_back({outcome, chance});
        }
    };
    for_each_way([&](Dice& dice) { ruling = table.roll(query, options, dice); }, count);
    std::ranges::stable_sort(odds, {}, [](const OutcomeChance& row) { return parse_number(row.outcome); });
    return ruling.map([&](const Ruling&) { return odds; });
}

} // namespace sandtable
