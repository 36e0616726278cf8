#pragma once

#include "app/ui/projector/displays.hpp"

namespace sandtable {

/// A screen as the X server describes it.
struct Output {
    std::string socket;
    /// Zero if the screen does not say, as many projectors do not.
    Point millimetres{};
    Box bounds;
    /// The resolutions that it offers.
    std::vector<Point> modes;
};

/// Straight from the X server, as SDL 2 does not notice a display being switched off or moved. Empty if it
/// cannot say.
std::vector<Output> x11_outputs();

/// Each is named by its socket and by any size that it reports, so that no change of mode renames it.
std::vector<Display> displays_of(std::span<const Output> outputs);

/// Xwayland gives a screen a new number each time that it is plugged in, so the number is no part of a name.
std::string without_passing_number(std::string name);

} // namespace sandtable
