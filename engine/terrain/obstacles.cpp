#include "engine/terrain/obstacles.hpp"

#include <algorithm>
#include <functional>

namespace sandtable {
namespace {

/// How far a door or window may be drawn from its wall and still be a hole in it.
constexpr Length opening_slack = inches(0.1);

/// The stretch of a wall, as fractions of its length, that an opening lies along.
std::optional<std::pair<double, double>> stretch_of(const Segment& wall, const Segment& opening) {
    const Point along = wall.to - wall.from;
    const double length = glm::length(along);
    const auto is_in_line = [&](Point end) {
        return within(Length(std::abs(cross(along, end - wall.from)) / length), opening_slack);
    };
    if (!is_in_line(opening.from) || !is_in_line(opening.to)) {
        return std::nullopt;
    }
    const auto fraction = [&](Point end) {
        return std::clamp(glm::dot(end - wall.from, along) / (length * length), 0.0, 1.0);
    };
    const std::pair<double, double> stretch = std::minmax({fraction(opening.from), fraction(opening.to)});
    return stretch.first < stretch.second ? std::optional(stretch) : std::nullopt;
}

void add_wall(std::vector<Barrier>& solid, const Barrier& wall, std::span<const Segment> openings,
              const Grid& grid) {
    std::vector<std::pair<double, double>> holes;
    for (const Grid::Id id : grid.near(wall.line, opening_slack)) {
        if (const auto hole = stretch_of(wall.line, openings[id])) {
            holes.push_back(*hole);
        }
    }
    std::ranges::sort(holes);
    // Rounding must not leave a speck of wall between two openings that meet.
    const auto add = [&](Point from, Point to) {
        if (!within(distance(from, to), Length())) {
            solid.push_back({{from, to}, wall.kind});
        }
    };
    double reached = 0;
    for (const auto& [start, end] : holes) {
        add(wall.line.at(reached), wall.line.at(std::max(reached, start)));
        reached = std::max(reached, end);
    }
    add(wall.line.at(reached), wall.line.to);
}

template <class Visit>
void for_each_leg(const Feature& feature, Visit visit) {
    for_each_segment(feature.points, extent_of(feature.kind) == Extent::area, [&](const Segment& leg) {
        if (leg.from != leg.to) {
            visit(leg);
        }
    });
}

bool is_opening(const Feature& feature) {
    return (feature.kind == Terrain::door || feature.kind == Terrain::window) &&
           !feature.closed.value_or(false);
}

bool is_solid(Terrain kind) {
    return kind == Terrain::wall || kind == Terrain::building || kind == Terrain::ruin;
}

std::vector<Barrier> solid_parts(const Map& map) {
    std::vector<Segment> openings;
    for (const Feature& feature : map.features) {
        if (is_opening(feature)) {
            for_each_leg(feature, [&](const Segment& leg) { openings.push_back(leg); });
        }
    }
    const Grid grid(openings);
    std::vector<Barrier> solid;
    for (const Feature& feature : map.features) {
        if (is_solid(feature.kind)) {
            for_each_leg(feature, [&](const Segment& leg) {
                add_wall(solid, {leg, feature.kind}, openings, grid);
            });
        } else if ((feature.kind == Terrain::door || feature.kind == Terrain::window) &&
                   !is_opening(feature)) {
            for_each_leg(feature, [&](const Segment& leg) { solid.push_back({leg, feature.kind}); });
        }
    }
    return solid;
}

std::vector<Barrier> climbable_parts(const Map& map) {
    std::vector<Segment> gates;
    for (const Feature& feature : map.features) {
        if (feature.kind == Terrain::door && is_opening(feature)) {
            for_each_leg(feature, [&](const Segment& leg) { gates.push_back(leg); });
        }
    }
    const Grid grid(gates);
    std::vector<Barrier> climbable;
    for (const Feature& feature : map.features) {
        if (is_climbable(feature.kind)) {
            for_each_leg(feature, [&](const Segment& leg) {
                add_wall(climbable, {leg, feature.kind}, gates, grid);
            });
        }
    }
    return climbable;
}

Enclosure enclosure_of(const Feature& feature) {
    return {feature.points, bounds_of(feature.points), feature.kind, feature.level.value_or(1)};
}

template <class Item, class Part>
auto parts_of(const std::vector<Item>& items, Part part) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Part, const Item&>>> parts;
    parts.reserve(items.size());
    for (const Item& item : items) {
        parts.push_back(std::invoke(part, item));
    }
    return parts;
}

Obstacles::Index index_of(const Obstacles& obstacles) {
    return {
        .solid = Screens(parts_of(obstacles.solid, &Barrier::line)),
        .low = Grid(parts_of(obstacles.low, &Barrier::line)),
        .woods = Grid(parts_of(obstacles.woods, &Enclosure::bounds)),
        .hills = Grid(parts_of(obstacles.hills, &Enclosure::bounds)),
        .rooms = Grid(parts_of(obstacles.rooms, &Enclosure::bounds)),
        .growth = Grid(parts_of(obstacles.growth, &Enclosure::bounds)),
        .hollows =
            Grid(parts_of(obstacles.hollows, [](const Hollow& hollow) { return hollow.ground.bounds(); })),
    };
}

} // namespace

bool Enclosure::holds(Point point) const {
    if (!bounds.grown(tolerance.units()).contains(point)) {
        return false;
    }
    // By winding, as regions are, so that ground which an outline loops round twice is inside it.
    int winding = 0;
    bool on_edge = false;
    for_each_segment(outline, true, [&](const Segment& side) {
        const bool descends = side.to.y > point.y;
        if ((side.from.y > point.y) != descends &&
            (cross(side.to - side.from, point - side.from) > 0) == descends) {
            winding += descends ? 1 : -1;
        }
        on_edge = on_edge || stands_on(point, side);
    });
    return on_edge || winding != 0;
}

Obstacles::Obstacles(const Map& map)
    : solid(solid_parts(map)), climbable(climbable_parts(map)), table{{0, 0}, map.size} {
    for (const Feature& feature : map.features) {
        const Length half_width = width_of(feature) / 2;
        switch (feature.kind) {
        case Terrain::hedge:
        case Terrain::low_wall:
        case Terrain::window:
            for_each_leg(feature, [&](const Segment& leg) { low.push_back({leg, feature.kind}); });
            break;
        case Terrain::building:
            rooms.emplace_back(enclosure_of(feature)).is_bunker = feature.bunker.value_or(false);
            break;
        case Terrain::ruin: rooms.push_back(enclosure_of(feature)); break;
        case Terrain::water: ponds.push_back(enclosure_of(feature)); break;
        case Terrain::hill: hills.push_back(enclosure_of(feature)); break;
        case Terrain::woods: woods.push_back(enclosure_of(feature)); [[fallthrough]];
        case Terrain::orchard:
        case Terrain::palms:
        case Terrain::wheat:
        case Terrain::scrub:
        case Terrain::rocks: growth.push_back(enclosure_of(feature)); break;
        case Terrain::trench:
        case Terrain::communication_trench:
        case Terrain::sap:
            for_each_leg(feature, [&](const Segment& leg) {
                hollows.push_back({footprint_of(leg).grown(half_width), feature.kind});
            });
            break;
        case Terrain::crater:
            for (const Point centre : feature.points) {
                hollows.push_back({footprint_of(centre).grown(half_width), feature.kind});
            }
            break;
        default: break;
        }
    }
    index = index_of(*this);
}

int Obstacles::level_at(Point point) const {
    int level = 0;
    for (const Grid::Id id : index.hills.at(point)) {
        const Enclosure& hill = hills[id];
        if (hill.level > level && hill.holds(point)) {
            level = hill.level;
        }
    }
    return level;
}

} // namespace sandtable
