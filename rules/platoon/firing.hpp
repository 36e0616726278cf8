#pragma once

#include "rules/platoon/state.hpp"
#include "rules/table/rule_file/engagement.hpp"

namespace sandtable::platoon {

// Fire by the players' own rule file. A unit is a team, a support, or a figure in neither.

/// A team takes the card of the file's unit whose name is in its own, or in its kit's: "LMG", for "LMG 2".
Result<rule_file::Combatant> combatant_of(const State& state, const PieceId& figure);

/// Shock is the only counter that this game keeps, and it has its own tracks.
Result<LoadRules> check(const State& state, const LoadRules& order);
Value resolve(State& state, const LoadRules& order, Play& play);

Result<rule_file::Engagement> check(const State& state, const rule_file::Attack& order);
Result<Value> resolve(State& state, const rule_file::Engagement& engagement, Play& play);
Result<Value> odds_reply(const State& state, const rule_file::Engagement& engagement);

} // namespace sandtable::platoon
