#pragma once

#include "rules/skirmish/state.hpp"
#include "rules/table/editing.hpp"

// Where the host's shared commands must go differently once a battle is formed.

namespace sandtable::skirmish {

/// An `edit` of what a man carries, which only his own side hears of.
struct EditKit {
    static constexpr std::string_view name = "edit";
    Value changes;

    static bool replaces_shared(const State& state, const Value& fields);
};

Result<Value> conduct(Game& game, const EditKit& order, Play& play);

/// A `remove` of a man whom the battle or the campaign has yet to count. It is always refused.
struct RemoveCounted : Remove {
    static bool replaces_shared(const State& state, const Value& fields);
};

Result<Value> conduct(Game& game, const RemoveCounted& order, Play& play);

} // namespace sandtable::skirmish

template <>
struct sandtable::Codec<sandtable::skirmish::EditKit> {
    static skirmish::EditKit read(const Value& value, const About& /*about*/) { return {value}; }
};
