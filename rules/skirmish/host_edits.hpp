#pragma once

#include "rules/skirmish/state.hpp"
#include "rules/table/editing.hpp"

// Where the host's shared commands must go differently once a battle is formed.

namespace sandtable::skirmish {

/// A `remove` of a man whom the battle or the campaign has yet to count. It is always refused.
struct RemoveCounted : Remove {
    static bool replaces_shared(const State& state, const Value& fields);
};

Result<Value> conduct(Game& game, const RemoveCounted& order, Play& play);

} // namespace sandtable::skirmish
