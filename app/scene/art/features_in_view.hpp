#pragma once

#include "app/scene/art/outline.hpp"
#include "engine/terrain/map.hpp"

#include <initializer_list>

namespace sandtable::art {

/// A feature made ready for painting.
struct Shape {
    const Feature* feature = nullptr;
    Terrain kind = Terrain::wall;
    /// Roads, water and hills have their corners rounded; everything else keeps exactly to its points.
    Outline outline;
    /// Zero for an area.
    double half_width = 0;
    /// Holds all that the feature paints, its shadow too.
    Box extent;
};

/// The features of a map that can show in one part of the table.
class FeaturesInView {
public:
    FeaturesInView(const Map& map, const Box& view);

    Ground ground() const { return ground_; }
    bool empty() const { return shapes_.empty(); }

    /// In the map's order.
    std::vector<const Shape*> find(const Box& view, std::initializer_list<Terrain> kinds) const;

private:
    Ground ground_;
    std::vector<Shape> shapes_;
};

} // namespace sandtable::art
