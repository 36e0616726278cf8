#pragma once

#include "engine/terrain/generator/plot.hpp"
#include "engine/terrain/generator/warp.hpp"

namespace sandtable::generator {

/// A true rectangle on the table, for what is built.
struct Site {
    Point origin{};
    Point along{};
    Point inward{};
    Point size{};

    /// In inches: x along the front, and y back from it.
    Point at(Point place) const { return origin + along * place.x + inward * place.y; }
    Polygon outline(const Box& box) const;
    Polygon outline() const { return outline({{0, 0}, size}); }
    /// The same ground, with x running from the other end of the front.
    Site mirrored() const { return {at({size.x, 0}), -along, inward, size}; }
};

/// The part of a plot that can be built on, which leaves a man room to walk round.
class BuildingLand {
public:
    BuildingLand(const Warp& warp, const Plot& plot);

    /// Its edges on roads, on the plan, from the longest.
    const std::vector<Segment>& fronts() const { return fronts_; }
    /// Square to a front, so far along it, if there is room.
    std::optional<Site> site_on(const Segment& front, double start, Point size) const;
    /// None, if there is no room for a house.
    std::optional<Site> largest_site() const;

    bool has_room_for(const Polygon& outline) const;
    /// Nothing more will be put within `margin` of it.
    void take(const Site& site, double margin);

private:
    const Warp& warp_;
    std::vector<Segment> fronts_;
    Polygon outline_;
    std::vector<Polygon> taken_;
};

} // namespace sandtable::generator
