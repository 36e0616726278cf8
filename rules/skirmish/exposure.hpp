#pragma once

#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

/// How many of the living enemy would have a man in sight.
struct Watchers {
    int in_the_open = 0;
    int in_cover = 0;

    bool operator==(const Watchers&) const = default;
};

Watchers watchers_of(const State& state, const Man& man, Point at);

} // namespace sandtable::skirmish
