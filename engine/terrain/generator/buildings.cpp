#include "engine/terrain/generator/buildings.hpp"

#include "engine/terrain/generator/outlines.hpp"
#include "engine/terrain/generator/site.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sandtable::generator {
namespace {

constexpr double door_width = 1.4;
constexpr double window_width = 0.9;
/// The least length of wall for each door or window.
constexpr double bay_width = 2.2;
constexpr double alley = 1.5;

void add_openings(Draft& draft, const Segment& wall, bool has_door) {
    const double length = distance(wall.from, wall.to).units();
    const std::size_t bays = std::max<std::size_t>(1, static_cast<std::size_t>(length / bay_width));
    const std::size_t door = has_door ? draft.lots.below(bays) : bays;
    for (std::size_t bay = 0; bay < bays; ++bay) {
        if (bay == door || draft.lots.percent(75)) {
            const double middle = (static_cast<double>(bay) + 0.5) / static_cast<double>(bays);
            const double half = (bay == door ? door_width : window_width) / 2 / length;
            draft.add(bay == door ? Terrain::door : Terrain::window,
                      {wall.at(middle - half), wall.at(middle + half)});
        }
    }
}

/// It has a door at the front and one at the back, so that it is a way through and never a trap.
void add_house(Draft& draft, const Site& site, const Box& box, Terrain kind) {
    // Openings are placed on the walls as rounded, or two roundings could leave one off its wall.
    Polygon corners = site.outline(box);
    std::ranges::transform(corners, corners.begin(), rounded);
    draft.add(kind, corners);
    for (std::size_t side = 0; side < 4; ++side) {
        add_openings(draft, {corners[side], corners[(side + 1) % 4]}, side % 2 == 0);
    }
}

/// It has a gateway in its first leg and every second one after, where they are long enough.
void add_yard_wall(Draft& draft, const Site& site, const std::vector<Point>& line) {
    const Terrain kind = draft.lots.one_of(draft.materials.walls);
    std::vector<Point> stretch{site.at(line.front())};
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Segment leg{site.at(line[index - 1]), site.at(line[index])};
        if (index % 2 == 1 && length_of(leg) >= gated_leg) {
            const Segment gateway = draft.gateway_in(leg, kind);
            stretch.push_back(gateway.from);
            draft.add(kind, std::exchange(stretch, {gateway.to}));
        }
        stretch.push_back(leg.to);
    }
    draft.add(kind, std::move(stretch));
}

/// A house at the front and a barn at the back, with a yard between them.
void add_farm(Draft& draft, const Site& site, Point house, Terrain kind) {
    const Point far = site.size;
    const Point barn{std::max(2.4, far.x - draft.lots.between(4, 6)), far.y - draft.lots.between(2.8, 3.2)};
    draft.add(draft.materials.yard, site.outline({{0.2, house.y - 0.3}, {far.x - 0.3, far.y - 0.6}}));
    add_house(draft, site, {barn, far}, kind);
    add_yard_wall(draft, site, {{0, house.y}, {0, far.y - 0.4}, {barn.x, far.y - 0.4}});
    if (far.x - house.x > 2.4) {
        draft.add_tree(site.at({far.x - 0.8, 1.8}));
    }
}

/// A wall from the house round whatever ground is left beside and behind it.
void add_yard(Draft& draft, const Site& site, Point house) {
    const Point far = site.size;
    const bool is_beside = far.x - house.x >= gated_leg + 0.1;
    const bool is_behind = far.y - house.y >= 2;
    const double right = is_beside ? far.x : house.x;
    if (is_behind) {
        draft.add(draft.materials.yard, site.outline({{0.3, house.y}, {right - 0.3, far.y - 0.3}}));
    }
    if (is_beside && is_behind) {
        add_yard_wall(draft, site, {{house.x, 0.4}, {far.x, 0.4}, far, {0, far.y}, {0, house.y}});
    } else if (is_beside) {
        add_yard_wall(draft, site, {{house.x, 0.4}, {far.x, 0.4}, {far.x, house.y}, house});
    } else if (is_behind) {
        add_yard_wall(draft, site, {house, {house.x, far.y}, {0, far.y}, {0, house.y}});
    }
    if (is_beside) {
        draft.add_tree(site.at({far.x - 1.3, (is_behind ? far.y : house.y) - 1.4}));
    }
}

/// In whatever room the buildings have left.
void add_shade(Draft& draft, const Plot& plot, const BuildingLand& land) {
    for (const Clearing& clearing : clearings_in(draft.lots, plot, 5, 1.8)) {
        const Point at = draft.warp(clearing.at);
        if (land.has_room_for(plot_of(Box{at, at}.grown(0.4)).corners())) {
            draft.add_tree(at);
        }
    }
}

void add_homestead(Draft& draft, const Plot& plot, Terrain kind) {
    BuildingLand land(draft.warp, plot);
    const std::optional<Site> found = land.largest_site();
    if (!found) {
        return;
    }
    const Site site = draft.lots.percent(50) ? found->mirrored() : *found;
    const Point house =
        glm::min(site.size, Point{draft.lots.between(4.8, 6.4), draft.lots.between(3.6, 4.2)});
    add_house(draft, site, {{0, 0}, house}, kind);
    if (site.size.y - house.y >= 5.2 && site.size.x >= 6) {
        add_farm(draft, site, house, kind);
    } else {
        add_yard(draft, site, house);
    }
    land.take(site, 0.8);
    add_shade(draft, plot, land);
}

/// Each house is square to its own piece of the road, so a street follows its bends.
void add_street(Draft& draft, BuildingLand& land, const Segment& front, std::vector<Site>& houses) {
    for (double start = 0.2; start < length_of(front);) {
        const Point size{draft.lots.between(3.5, 5.8), draft.lots.between(3.3, 4.4)};
        const std::optional<Site> site = land.site_on(front, start, size);
        if (site) {
            land.take(houses.emplace_back(*site), alley);
        }
        start += site ? size.x + alley : 0.4;
    }
}

void add_garden(Draft& draft, BuildingLand& land, const Site& house) {
    for (const double depth : {4.5, 3.0, 1.8}) {
        const Site garden{
            house.at({0, house.size.y + alley + 0.05}), house.along, house.inward, {house.size.x, depth}};
        if (land.has_room_for(garden.outline())) {
            draft.add(draft.lots.percent(65) ? Terrain::ploughed : Terrain::wheat, garden.outline());
            land.take(garden, 0.3);
            return;
        }
    }
}

Fencing add_cottages(Draft& draft, const Plot& plot, Terrain kind) {
    BuildingLand land(draft.warp, plot);
    std::vector<Site> houses;
    for (const Segment& front : land.fronts()) {
        add_street(draft, land, front, houses);
    }
    for (const Site& house : houses) {
        draft.add(draft.materials.yard, house.outline({{-0.5, -0.6}, house.size + Point(0.5, 1)}));
        add_house(draft, house, {{0, 0}, house.size}, kind);
        if (draft.materials.has_trees) {
            add_garden(draft, land, house);
        }
    }
    add_shade(draft, plot, land);
    return {draft.lots.one_of(draft.materials.boundaries), false};
}

} // namespace

std::optional<Fencing> homestead(Draft& draft, const Plot& plot) {
    add_homestead(draft, plot, Terrain::building);
    return std::nullopt;
}

std::optional<Fencing> cottages(Draft& draft, const Plot& plot) {
    return add_cottages(draft, plot, Terrain::building);
}

std::optional<Fencing> ruined_homestead(Draft& draft, const Plot& plot) {
    add_homestead(draft, plot, Terrain::ruin);
    return std::nullopt;
}

std::optional<Fencing> ruined_cottages(Draft& draft, const Plot& plot) {
    return add_cottages(draft, plot, Terrain::ruin);
}

std::optional<Fencing> broken_walls(Draft& draft, const Plot& plot) {
    Lots& lots = draft.lots;
    const std::optional<Site> found = BuildingLand(draft.warp, plot).largest_site();
    if (!found) {
        return std::nullopt;
    }
    const Site site = lots.percent(50) ? found->mirrored() : *found;
    const Point far = glm::min(site.size, Point{lots.between(7, 9), lots.between(6, 8)});
    const auto at = [&](double x, double y) { return site.at(far * Point{x, y}); };
    draft.add(Terrain::paving, site.outline({{0, 0}, far}));
    draft.add(Terrain::wall, {at(0, lots.between(0.4, 0.55)), at(0, 0), at(lots.between(0.5, 0.65), 0)});
    draft.add(Terrain::wall, {at(1, lots.between(0.45, 0.6)), at(1, 1), at(lots.between(0.35, 0.5), 1)});
    draft.add(Terrain::low_wall, {at(0.85, 0), at(1, 0), at(1, 0.15)});
    draft.add(Terrain::rocks, blob(lots, at(0.3, 0.68), Point(std::min(far.x, far.y) * 0.38)));
    draft.add(Terrain::crater, {at(0.68, 0.36)}, lots.between(1.6, 2.2));
    return std::nullopt;
}

} // namespace sandtable::generator
