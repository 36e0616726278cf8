#pragma once

#include "rules/free/state.hpp"

namespace sandtable::free_table {

Result<rule_file::Engagement> check(const State& state, const rule_file::Attack& order);
Result<Value> resolve(State& state, const rule_file::Engagement& engagement, Play& play);
Result<Value> odds_reply(const State& state, const rule_file::Engagement& engagement);

} // namespace sandtable::free_table
