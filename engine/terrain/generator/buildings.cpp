#include "engine/terrain/generator/buildings.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sandtable::generator {
namespace {

constexpr double door_width = 1.4;
constexpr double window_width = 0.9;
/// The least length of wall for each door or window.
constexpr double bay_width = 2.2;
constexpr double alley = 1.6;
constexpr double smallest_house = 3.4;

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

void add_yard_wall(Draft& draft, const Site& site, std::vector<Point> line) {
    std::ranges::transform(line, line.begin(), [&](Point place) { return site.at(place); });
    draft.add_gated(draft.lots.one_of(draft.materials.walls), line);
}

/// A house at the front and a barn at the back, with a yard between them.
void add_farm(Draft& draft, const Site& site, Point house, Terrain kind) {
    const Point far = site.size;
    const Point barn{std::max(2.4, far.x - draft.lots.between(4, 6)), far.y - draft.lots.between(3.4, 4)};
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

void add_homestead(Draft& draft, const Plot& plot, Terrain kind) {
    const Site site = site_in(plot, draft.lots.percent(50));
    const Point house = glm::min(site.size, Point{draft.lots.between(5.2, 7.2), draft.lots.between(4, 4.8)});
    add_house(draft, site, {{0, 0}, house}, kind);
    if (site.size.y - house.y >= 6.5 && site.size.x >= 6) {
        add_farm(draft, site, house, kind);
    } else {
        add_yard(draft, site, house);
    }
}

/// Houses side by side along the front of a site.
void add_row(Draft& draft, const Site& site, Terrain kind) {
    const double width = site.size.x;
    const auto add = [&](double left, double right) {
        const double depth = std::min(site.size.y, draft.lots.between(4, 5.2));
        const double set_back = draft.lots.between(0, std::min(0.8, site.size.y - depth));
        add_house(draft, site, {{left, set_back}, {right, set_back + depth}}, kind);
    };
    if (width < 2 * smallest_house + alley) {
        add(0, std::min(width, draft.lots.between(5, 7)));
        return;
    }
    const double first = draft.lots.between(smallest_house, width - alley - smallest_house);
    add(0, first);
    add(first + alley, width);
}

void add_cottages(Draft& draft, const Plot& plot, Terrain kind) {
    const Site site = site_in(plot, draft.lots.percent(50));
    const Point far = site.size;
    const double row_depth = 5.4;
    Site front = site;
    front.size.y = std::min(far.y, row_depth);
    add_row(draft, front, kind);
    if (const double left = far.y - row_depth - 2; left >= smallest_house) {
        // The second row is turned about, so that its alley is not in line with the first's.
        add_row(draft, {site.at(far), -site.along, -site.inward, {far.x, std::min(left, row_depth)}}, kind);
        draft.add(draft.materials.yard, site.outline({{0, 3.6}, {far.x, far.y - 3.2}}));
    } else if (far.y - row_depth >= 1.4) {
        draft.add_tree(site.at({far.x * draft.lots.between(0.1, 0.9), far.y + 0.2}));
    }
}

} // namespace

void homestead(Draft& draft, const Plot& plot) {
    add_homestead(draft, plot, Terrain::building);
}

void cottages(Draft& draft, const Plot& plot) {
    add_cottages(draft, plot, Terrain::building);
}

void ruined_homestead(Draft& draft, const Plot& plot) {
    add_homestead(draft, plot, Terrain::ruin);
}

void ruined_cottages(Draft& draft, const Plot& plot) {
    add_cottages(draft, plot, Terrain::ruin);
}

void broken_walls(Draft& draft, const Plot& plot) {
    Lots& lots = draft.lots;
    const Site site = site_in(plot, lots.percent(50));
    const Point far = glm::min(site.size, Point{9, 9});
    const auto at = [&](double x, double y) { return site.at(far * Point{x, y}); };
    draft.add(Terrain::paving, site.outline({{0, 0}, far}));
    draft.add(Terrain::wall, {at(0, lots.between(0.4, 0.55)), at(0, 0), at(lots.between(0.5, 0.65), 0)});
    draft.add(Terrain::wall, {at(1, lots.between(0.45, 0.6)), at(1, 1), at(lots.between(0.35, 0.5), 1)});
    draft.add(Terrain::low_wall, {at(0.85, 0), at(1, 0), at(1, 0.15)});
    draft.add_patch(Terrain::rocks, {.corners = {at(0, 0), at(1, 0), at(1, 1), at(0, 1)}}, {0.3, 0.68},
                    {0.28, 0.3});
    draft.add(Terrain::crater, {at(0.68, 0.36)}, lots.between(1.6, 2.2));
}

} // namespace sandtable::generator
