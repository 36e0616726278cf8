#pragma once

#include "engine/terrain/generator/lots.hpp"
#include "engine/terrain/generator/plot.hpp"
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

/// A map in the making.
class Draft {
public:
    Draft(Lots& chances, const Materials& made_of) : lots(chances), materials(made_of) {}

    Lots& lots;
    const Materials& materials;

    void add(Terrain kind, std::vector<Point> points, std::optional<double> width = std::nullopt);
    /// An uneven round patch. Its centre and radius are fractions of the plot.
    void add_patch(Terrain kind, const Plot& plot, Point centre, Point radius);
    /// A line with a gateway in its first leg and every second one after, where they are long enough.
    void add_gated(Terrain kind, std::span<const Point> line);
    /// A boundary with gateways, on the sides of the plot that have none yet.
    void enclose(const Plot& plot, Terrain kind);
    /// Nothing, where trees do not grow.
    void add_tree(Point at);

    std::vector<Feature> finished() && { return std::move(features_); }

private:
    std::vector<Feature> features_;
    std::vector<std::size_t> enclosed_;
};

/// The shortest leg that is given a gateway.
inline constexpr double gated_leg = 3;

} // namespace sandtable::generator
