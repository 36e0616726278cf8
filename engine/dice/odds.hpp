#pragma once

#include "engine/data/codec.hpp"
#include "engine/dice/dice.hpp"

#include <functional>
#include <map>

namespace sandtable {

/// The probability of each outcome that can happen.
template <class Outcome>
using Odds = std::map<Outcome, double>;

/// Plays the rule once for each way that its dice can fall, calling `count` with that way's probability.
void for_each_way(const std::function<void(Dice&)>& play, const std::function<void(double)>& count);

/// The exact odds of whatever a rule returns, found by running the rule itself.
template <class Rule>
auto odds_of(Rule rule) {
    using Outcome = std::invoke_result_t<Rule, Dice&>;
    Odds<Outcome> odds;
    Outcome outcome{};
    for_each_way([&](Dice& dice) { outcome = rule(dice); }, [&](double chance) { odds[outcome] += chance; });
    return odds;
}

double mean_of(const Odds<int>& odds);

/// The probability of an outcome from `least` to `most`.
double chance_between(const Odds<int>& odds, int least, int most);

/// "17%". Never 0% or 100% unless it is certain.
std::string percent(double chance);

/// An outcome as the key of a JSON object: text as it is, anything else as JSON writes it.
std::string outcome_key(const Value& outcome);

template <class Outcome>
Value encode_odds(const Odds<Outcome>& odds) {
    Value::Object members;
    for (const auto& [outcome, chance] : odds) {
        members.push_back({outcome_key(encode(outcome)), chance});
    }
    return members;
}

} // namespace sandtable
