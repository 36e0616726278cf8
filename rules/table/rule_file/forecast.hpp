#pragma once

#include "engine/dice/odds.hpp"
#include "rules/table/rule_file/engagement.hpp"

namespace sandtable::rule_file {

/// The exact odds of each step of a procedure, through the whole chain of those before it.
using Forecast = std::vector<Odds<Amount>>;

/// Refuses quickly if there are too many ways for the dice to fall. The attack can still be rolled.
Result<Forecast> forecast_of(const Engagement& engagement);
/// The reply to `attack` when odds are asked for.
Result<Value> attack_odds(const Engagement& engagement);
/// None if it can come to a word.
std::optional<double> mean_of(const Odds<Amount>& odds);
double chance_of_something(const Step& step, const Odds<Amount>& odds);

} // namespace sandtable::rule_file
