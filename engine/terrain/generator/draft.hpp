#pragma once

#include "engine/terrain/generator/plot.hpp"
#include "engine/terrain/generator/warp.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable::generator {

/// To a tenth of an inch.
Point rounded(Point point);

/// What a table is made of, where a plot's use leaves the choice open.
struct Materials {
    /// Round fields.
    std::vector<Terrain> boundaries;
    /// Round yards.
    std::vector<Terrain> walls;
    Terrain yard = Terrain::mud;
    bool has_trees = true;
};

/// What a plot wants round it.
struct Fencing {
    Terrain kind = Terrain::hedge;
    /// Houses stand open to the road.
    bool lines_roads = true;
};

/// A map in the making.
class Draft {
public:
    Draft(Lots& chances, const Materials& made_of, Point size)
        : lots(chances), materials(made_of), warp(chances, size) {}

    Lots& lots;
    const Materials& materials;
    const Warp warp;

    /// At places on the table: for what is built, and must stay square.
    Feature& add(Terrain kind, std::vector<Point> points, std::optional<double> width = std::nullopt);
    /// At places on the plan.
    Feature& lay(Terrain kind, const std::vector<Point>& planned, std::optional<double> width = std::nullopt);
    /// On the table. Nothing, where trees do not grow.
    void add_tree(Point at);
    /// The two posts of a gateway somewhere in a leg of at least `gated_leg`.
    Segment gateway_in(const Segment& leg, Terrain kind);

    std::vector<Feature> finished() && { return std::move(features_); }

private:
    std::vector<Feature> features_;
};

/// Fills one plot, and says how it is to be bounded.
using Use = std::optional<Fencing> (*)(Draft& draft, const Plot& plot);

/// The shortest leg that is given a gateway.
inline constexpr double gated_leg = 3;

} // namespace sandtable::generator
