#include "engine/terrain/generator/screening.hpp"

#include "engine/terrain/generator/appraisal.hpp"
#include "engine/terrain/generator/draft.hpp"
#include "engine/terrain/generator/outlines.hpp"
#include "engine/terrain/landmarks.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

constexpr std::size_t most_for_the_ends = 12;
constexpr std::size_t most_for_long_lines = 6;
/// A screen that would hide fewer is only clutter.
constexpr std::size_t few_long_lines = 12;
constexpr Point clump_radius{2.7, 1.9};
constexpr Point rise_radius{4.2, 2.6};

/// A clump of trees or a broken wall. Where a road leaves no room for those, it goes over a rise.
enum class Screen { clump, rise };

bool has_room_for(Screen screen, const Map& map, Point at) {
    const auto is_in_the_way = [&](const Feature& feature) {
        switch (feature.kind) {
        case Terrain::water:
        case Terrain::building:
        case Terrain::ruin:
        case Terrain::wall:
        case Terrain::trench: return distance_from(feature, at) < inches(2.7);
        case Terrain::paving:
        case Terrain::hill:
        case Terrain::woods: return distance_from(feature, at) < inches(1);
        case Terrain::road:
        case Terrain::track: return screen == Screen::clump && distance_from(feature, at) < inches(2.6);
        default: return false;
        }
    };
    return std::ranges::none_of(map.features, is_in_the_way);
}

struct Siting {
    Screen screen = Screen::clump;
    Point at{};
    std::size_t hidden = 0;
    double worth = 0;
};

/// The halves take turns, so that neither side has all the cover.
Siting best_siting(const Map& map, std::span<const Segment> lines, bool in_top_half, bool may_be_a_rise) {
    Siting best;
    for (std::size_t index = 0; index < lines.size(); index += 1 + lines.size() / 40) {
        for (const double along : {0.16, 0.27, 0.38, 0.5, 0.62, 0.73, 0.84}) {
            const Point at = lines[index].at(along);
            const Screen screen = has_room_for(Screen::clump, map, at) ? Screen::clump : Screen::rise;
            if (screen == Screen::rise && !(may_be_a_rise && has_room_for(screen, map, at))) {
                continue;
            }
            const auto hidden =
                static_cast<std::size_t>(std::ranges::count_if(lines, [&](const Segment& line) {
                    return distance(nearest_on(line, at), at).units() < 1.7;
                }));
            const double worth = static_cast<double>(hidden) *
                                 ((at.y < map.size.y / 2) == in_top_half ? 1 : 0.4) *
                                 (screen == Screen::rise ? 0.4 : 1);
            best = worth > best.worth ? Siting{screen, at, hidden, worth} : best;
        }
    }
    return best;
}

void add_screen(Lots& lots, Map& map, const Siting& siting) {
    Feature feature{.kind = siting.screen == Screen::rise ? Terrain::hill : Terrain::woods,
                    .points =
                        blob(lots, siting.at, siting.screen == Screen::rise ? rise_radius : clump_radius)};
    if (siting.screen == Screen::clump && map.ground == Ground::sand) {
        const Angle skew(lots.either_way(25));
        const double back = lots.percent(50) ? 1.5 : -1.5;
        const auto corner = [&](double x, double y) { return siting.at + rotated({x, y}, skew); };
        feature = {.kind = Terrain::wall, .points = {corner(-2, 0), corner(2, 0), corner(2, back)}};
    }
    std::ranges::transform(feature.points, feature.points.begin(), rounded);
    map.features.push_back(std::move(feature));
}

} // namespace

void add_screens(Lots& lots, Map& map) {
    std::size_t turn = lots.below(2);
    for (std::size_t count = 0; count < most_for_the_ends; ++count) {
        const Siting siting = best_siting(map, lines_between_ends(map), turn % 2 == 0, true);
        if (siting.hidden == 0) {
            break;
        }
        add_screen(lots, map, siting);
        ++turn;
    }
    for (std::size_t count = 0; count < most_for_long_lines; ++count) {
        const Siting siting = best_siting(map, long_lines_on(map), turn++ % 2 == 0, false);
        if (siting.hidden >= few_long_lines) {
            add_screen(lots, map, siting);
        }
    }
}

} // namespace sandtable::generator
