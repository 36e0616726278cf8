#pragma once

#include "engine/terrain/map.hpp"

namespace sandtable::art::aerial {

/// How hard the ground has been shelled, worked out from its ruins and from where the two sides' fire
/// trenches face each other.
class Shelling {
public:
    /// Good for the view, and for anything near enough to show in it.
    Shelling(const Map& map, const Box& view);

    /// From 0 in quiet country to 1 about the front lines.
    double operator()(Point at) const;

private:
    /// The posts of the lattice that are measured, counted from the map's origin.
    Box posts_;
    std::size_t columns_ = 0;
    std::vector<double> levels_;
};

} // namespace sandtable::art::aerial
