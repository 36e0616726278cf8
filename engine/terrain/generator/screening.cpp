#include "engine/terrain/generator/screening.hpp"

#include "engine/terrain/generator/appraisal.hpp"
#include "engine/terrain/generator/draft.hpp"
#include "engine/terrain/generator/outlines.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

constexpr std::size_t most_rises = 10;
constexpr Point rise_radius{4.2, 2.6};

bool has_room_for_rise(const Map& map, Point at) {
    const Box ground{at - rise_radius * 0.7, at + rise_radius * 0.7};
    return std::ranges::none_of(map.features, [&](const Feature& feature) {
        const Terrain kind = feature.kind;
        return (kind == Terrain::water || kind == Terrain::hill || kind == Terrain::building ||
                kind == Terrain::ruin) &&
               bounds_of(feature.points).overlaps(ground);
    });
}

/// Toward one end, so that it covers that side's approach and leaves the middle to be fought over.
std::optional<Point> best_rise(const Map& map, std::span<const Segment> lines, bool near_top) {
    std::optional<Point> best;
    double most = 0;
    for (std::size_t index = 0; index < lines.size(); index += 1 + lines.size() / 40) {
        for (const double along : {0.16, 0.24, 0.32, 0.68, 0.76, 0.84}) {
            const Point at = lines[index].at(along);
            const auto hidden = std::ranges::count_if(
                lines, [&](const Segment& line) { return distance(nearest_on(line, at), at).units() < 2.5; });
            const double worth = static_cast<double>(hidden) * ((along < 0.5) == near_top ? 1 : 0.3);
            if (worth > most && has_room_for_rise(map, at)) {
                best = at;
                most = worth;
            }
        }
    }
    return best;
}

} // namespace

void screen_ends(Lots& lots, Map& map) {
    const std::size_t first = lots.below(2);
    for (std::size_t rise = 0; rise < most_rises; ++rise) {
        const std::optional<Point> at = best_rise(map, lines_between_ends(map), (first + rise) % 2 == 0);
        if (!at) {
            return;
        }
        Polygon outline = blob(lots, *at, rise_radius);
        std::ranges::transform(outline, outline.begin(), rounded);
        map.features.push_back({.kind = Terrain::hill, .points = std::move(outline)});
    }
}

} // namespace sandtable::generator
