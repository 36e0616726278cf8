#pragma once

#include "engine/data/fields.hpp"

namespace sandtable {

/// A die as it lies on the table, for a screen to draw.
struct ShownDie {
    int value = 1;
    /// Those of up to six sides have pips.
    int sides = 6;
    /// False if it missed, was dropped or was rolled again.
    bool counts = true;

    static void fields(auto field) {
        field("value", &ShownDie::value, {.required = true, .min = 0, .max = 1000});
        field("sides", &ShownDie::sides, {.min = 1, .max = 1000});
        field("counts", &ShownDie::counts);
    }
    bool operator==(const ShownDie&) const = default;
};

} // namespace sandtable
