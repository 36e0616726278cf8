#include "app/paper/printouts/readings.hpp"

#include "engine/data/text.hpp"
#include "engine/dice/odds.hpp"
#include <algorithm>
#include <map>

namespace sandtable::printouts {
namespace {

constexpr int most_throws = 1296;
constexpr std::size_t most_results = 8;

std::string result_words(const std::string& outcome) {
    if (outcome == "true" || outcome == "false") {
        return outcome == "true" ? "yes" : "no";
    }
    const auto number = parse_number(outcome);
    return number ? fmt::format("{:.4g}", *number) : spoken(outcome);
}

/// The result for each total. None if more than the total matters, or if one die decides what others are
/// thrown.
std::optional<std::map<int, std::string>> results_by_total(const RuleTable& table, const Value& query,
                                                           const Value& options, std::span<const Die> dice) {
    int throws = 1;
    for (const Die& die : dice) {
        throws *= die.sides;
        if (throws > most_throws || die.sides != dice.front().sides) {
            return std::nullopt;
        }
    }
    std::map<int, std::string> results;
    for (int index = 0; index < throws; ++index) {
        std::vector<int> faces;
        int total = 0;
        for (int rest = index; faces.size() < dice.size(); rest /= dice.front().sides) {
            total += faces.emplace_back(rest % dice.front().sides + 1);
        }
        TypedDice typed(faces);
        const auto ruling = table.roll(query, options, typed);
        if (!ruling || !typed.verdict()) {
            return std::nullopt;
        }
        const std::string result = result_words(outcome_key(ruling->fields[table.outcome]));
        if (results.try_emplace(total, result).first->second != result) {
            return std::nullopt;
        }
    }
    return results;
}

std::vector<std::string> runs_in(const std::map<int, std::string>& results) {
    std::vector<std::string> runs;
    for (auto first = results.begin(); first != results.end();) {
        const auto end = std::find_if(first, results.end(),
                                      [&](const auto& each) { return each.second != first->second; });
        const int last = std::prev(end)->first;
        if (first == results.begin() && end == results.end()) {
            return {first->second};
        }
        runs.push_back(last == first->first
                           ? fmt::format("{}:\u00A0{}", last, first->second)
                           : fmt::format("{}–{}:\u00A0{}", first->first, last, first->second));
        first = end;
    }
    return runs;
}

std::vector<std::string> chances_in(const std::vector<OutcomeChance>& odds) {
    if (odds.size() > most_results && parse_number(odds.front().outcome)) {
        return {fmt::format("{} to {}", odds.front().outcome, odds.back().outcome)};
    }
    std::vector<std::string> chances;
    chances.reserve(odds.size());
    for (const auto& [outcome, chance] : odds) {
        chances.push_back(fmt::format("{}\u00A0({})", result_words(outcome), percent(chance)));
    }
    return chances;
}

} // namespace

Reading reading_of(const RuleTable& table, const Value& query, const Value& options) {
    TypedDice none({});
    if (!table.roll(query, options, none)) {
        return {"", {"–"}};
    }
    const std::vector<Die>& dice = none.wanted();
    const auto results = results_by_total(table, query, options, dice);
    if (!results) {
        return {"", chances_in(table_odds(table, query, options).value_or(std::vector<OutcomeChance>()))};
    }
    std::vector<std::string> runs = runs_in(*results);
    if (runs.size() == 1) {
        return {"", runs};
    }
    const std::string thrown =
        fmt::format("{}d{}", dice.size() > 1 ? std::to_string(dice.size()) : "", dice.front().sides);
    if (runs.size() > most_results && parse_number(results->begin()->second)) {
        runs = {fmt::format("{} to {}", results->begin()->second, results->rbegin()->second)};
    }
    return {thrown, runs};
}

} // namespace sandtable::printouts
