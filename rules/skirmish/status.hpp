#pragma once

#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

/// The `battle` and `campaign` fields of the reply to `show`, each only if there is one.
Value shown_status(const State& state);

} // namespace sandtable::skirmish
