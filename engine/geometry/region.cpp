#include "engine/geometry/region.hpp"

#include <clipper.hpp>

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

namespace clip = ClipperLib;

constexpr double steps_per_unit = 1e5;

clip::Paths paths_of(std::span<const Polygon> rings) {
    clip::Paths paths;
    for (const Polygon& ring : rings) {
        clip::Path& path = paths.emplace_back();
        for (const Point corner : ring) {
            path.emplace_back(std::llround(corner.x * steps_per_unit),
                              std::llround(corner.y * steps_per_unit));
        }
    }
    return paths;
}

Region combined(const clip::Paths& subject, clip::ClipType operation, const clip::Paths& other) {
    clip::Clipper clipper;
    clipper.AddPaths(subject, clip::ptSubject, true);
    clipper.AddPaths(other, clip::ptClip, true);
    clip::Paths paths;
    clipper.Execute(operation, paths, clip::pftNonZero, clip::pftNonZero);

    Region region;
    for (const clip::Path& path : paths) {
        Polygon& ring = region.rings.emplace_back();
        for (const clip::IntPoint& corner : path) {
            ring.push_back(Point(corner.X, corner.Y) / steps_per_unit);
        }
    }
    return region;
}

} // namespace

bool Region::contains(Point point) const {
    return std::ranges::count_if(rings, [&](const Polygon& ring) { return encloses(ring, point); }) % 2 == 1;
}

Region united(std::span<const Polygon> outlines) {
    clip::Paths paths = paths_of(outlines);
    // Outlines wound opposite ways would cancel where they overlap.
    for (clip::Path& path : paths) {
        if (!clip::Orientation(path)) {
            clip::ReversePath(path);
        }
    }
    return combined(paths, clip::ctUnion, {});
}

Region region_of(const Box& box) {
    return {{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}}};
}

Region operator|(const Region& a, const Region& b) {
    return combined(paths_of(a.rings), clip::ctUnion, paths_of(b.rings));
}

Region operator&(const Region& a, const Region& b) {
    return combined(paths_of(a.rings), clip::ctIntersection, paths_of(b.rings));
}

Region operator-(const Region& a, const Region& b) {
    return combined(paths_of(a.rings), clip::ctDifference, paths_of(b.rings));
}

} // namespace sandtable
