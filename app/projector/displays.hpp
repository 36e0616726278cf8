#pragma once

#include "engine/geometry/polygon.hpp"

#include <functional>
#include <string>

namespace sandtable {

struct Display {
    /// Unlike its number, this survives unplugging.
    std::string name;
    /// On the desktop.
    Box bounds;

    bool operator==(const Display&) const = default;
};

using DisplayLister = std::function<std::vector<Display>()>;

std::vector<Display> connected_displays();

/// Straight from the X server, as SDL 2 does not notice a display being switched off or moved. Empty if it
/// cannot say.
std::vector<Display> x11_displays();

/// More than a window's border is on the display.
inline bool shows_on(const Box& window, const Display& display) {
    return window.grown(-12).overlaps(display.bounds);
}

/// The display that holds a window's middle; null if none does.
const Display* display_holding(std::span<const Display> displays, const Box& window);

/// The remembered place if its title bar can still be reached; otherwise the middle of the first display.
Box place_in_view(std::span<const Display> displays, const std::optional<Box>& remembered);

} // namespace sandtable
