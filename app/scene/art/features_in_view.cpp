#include "app/scene/art/features_in_view.hpp"

namespace sandtable::art {
namespace {

/// Room for the longest shadow, and for a road just out of view to keep away a tree that would be in it.
constexpr double overspill = 5;
/// Room for the foot of a hill, and for a trench drawn far wider than life.
constexpr double overspill_in_metres = 90;

Outline outline_in_metres(const Feature& feature) {
    Outline exact(feature.points, extent_of(feature.kind) == Extent::area);
    switch (feature.kind) {
    case Terrain::hill: return exact.rounded(200);
    case Terrain::road:
    case Terrain::track:
    case Terrain::ravine:
    case Terrain::reverse_slope:
    case Terrain::cut_up: return exact.rounded(60);
    case Terrain::woods: return exact.rounded(20);
    default: return exact;
    }
}

Outline outline_of(const Feature& feature) {
    Outline exact(feature.points, extent_of(feature.kind) == Extent::area);
    switch (feature.kind) {
    case Terrain::road:
    case Terrain::track:
    case Terrain::stream: return exact.rounded(width_of(feature).units() * 1.2);
    case Terrain::water:
    case Terrain::hill:
    case Terrain::dunes:
    case Terrain::mud: return exact.rounded(2);
    default: return exact;
    }
}

} // namespace

FeaturesInView::FeaturesInView(const Map& map, const Box& view) : ground_(map.ground) {
    const bool metres = map.unit == MapUnit::metres;
    const double margin = metres ? overspill_in_metres : overspill;
    for (const Feature& feature : map.features) {
        const double half_width = extent_of(feature.kind) == Extent::area ? 0 : width_of(feature).units() / 2;
        const Box extent = bounds_of(feature.points).grown(3 * half_width + margin);
        if (!feature.points.empty() && extent.overlaps(view)) {
            shapes_.push_back({&feature, feature.kind,
                               metres ? outline_in_metres(feature) : outline_of(feature), half_width,
                               extent});
        }
    }
}

std::vector<const Shape*> FeaturesInView::find(const Box& view, std::initializer_list<Terrain> kinds) const {
    std::vector<const Shape*> found;
    for (const Shape& shape : shapes_) {
        if (shape.extent.overlaps(view) && std::ranges::find(kinds, shape.kind) != kinds.end()) {
            found.push_back(&shape);
        }
    }
    return found;
}

} // namespace sandtable::art
