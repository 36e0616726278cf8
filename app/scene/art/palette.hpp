#pragma once

#include "app/scene/art/colour.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable::art {

/// The shades of one kind of leaf.
struct Foliage {
    Colour dark{};
    Colour light{};
};

/// The colours that change with the country, so that a desert road is dust and a Flanders one is mire.
struct Palette {
    Colour earth{};
    Colour road{};
    Colour track{};
    Colour stone{};
    Colour masonry{};
    Colour shallows{};
    Colour deeps{};
    Foliage scrub;
};

inline constexpr Colour timber = rgb(0x8a6e4c);

const Palette& palette_of(Ground ground);

} // namespace sandtable::art
