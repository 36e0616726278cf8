#pragma once

#include "engine/terrain/map.hpp"

namespace sandtable {

// The geometry of drawing a map by hand.

constexpr bool is_door_or_window(Terrain kind) {
    return kind == Terrain::door || kind == Terrain::window;
}

/// The index of the feature that a click there means. Small things come before the large ones they lie on.
std::optional<std::size_t> feature_at(const Map& map, Point at, Length reach);

/// A door or window of that width, on the nearest wall, house, hedge or fence within reach.
std::optional<Segment> opening_near(const SharedList<Feature>& features, Point at, Length reach,
                                    Length width);

/// A bunker's door, in the wall that closes its outline, and a firing slit in each of the others.
std::vector<Feature> openings_for_bunker(const Feature& bunker);

/// The indexes of the doors and windows that lie along a feature.
std::vector<std::size_t> openings_in(const Map& map, const Feature& wall);

/// Where an opening goes when its wall is reshaped.
Feature reseated(Feature opening, const Feature& before, const Feature& after);

/// The nearest corner within reach, of any feature but `ignored`; or else the nearest crossing of the grid.
Point snapped(const Map& map, Point at, Length reach, std::optional<std::size_t> ignored = std::nullopt);
Point on_grid(const Map& map, Point at);

/// The few points of a freehand line that keep it within `error` of what was drawn.
std::vector<Point> simplified(std::span<const Point> line, Length error);

/// Four corners, clicked in any order, clockwise from the top left.
std::vector<Point> in_corner_order(std::vector<Point> corners);

} // namespace sandtable
