#pragma once

#include "engine/geometry/polygon.hpp"

#include <functional>
#include <string>

namespace sandtable {

struct Display {
    /// Unlike its number, this survives unplugging and a change of mode.
    std::string name;
    /// On the desktop.
    Box bounds;
    /// Those that older settings may know it by, the likeliest first.
    std::vector<std::string> former_names;

    bool operator==(const Display& other) const { return name == other.name && bounds == other.bounds; }
};

using DisplayLister = std::function<std::vector<Display>()>;

std::vector<Display> connected_displays();

/// The second of one name becomes "TV (2)".
std::vector<Display> with_twins_numbered(std::vector<Display> displays);

/// SDL 2 may remember a display as it was at launch, and would then fill the wrong area.
bool sdl_knows(const Display& display);

/// More than a window's border is on the display.
inline bool shows_on(const Box& window, const Display& display) {
    return window.grown(-12).overlaps(display.bounds);
}

/// The display that holds a window's middle; null if none does.
const Display* display_holding(std::span<const Display> displays, const Box& window);

/// The remembered place if its title bar can still be reached; otherwise the middle of the first display.
Box place_in_view(std::span<const Display> displays, const std::optional<Box>& remembered);

} // namespace sandtable
