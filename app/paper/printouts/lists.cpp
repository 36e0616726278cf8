#include "app/paper/printouts/flow.hpp"
#include "app/paper/printouts/parts.hpp"
#include "app/paper/rosters/roster.hpp"
#include "engine/data/text.hpp"
#include "rules/table/by_side.hpp"
#include <algorithm>

namespace sandtable::printouts {
namespace {

constexpr std::size_t most_points_listed = 6;
constexpr std::size_t most_features_listed = 400;

/// No closer than a tape can place a thing.
std::string coordinate_text(double amount, const Map& map) {
    const double parts = map.unit == MapUnit::metres ? 1 : 10;
    return fmt::format("{}", std::round(amount * parts) / parts + 0.0);
}

std::string place_text(Point at, const Map& map) {
    return fmt::format("({},\u00A0{})", coordinate_text(at.x, map), coordinate_text(at.y, map));
}

std::string whereabouts(const Feature& feature, const Map& map) {
    const Extent extent = extent_of(feature.kind);
    const std::size_t count = feature.points.size();
    if (extent == Extent::area && count > most_points_listed) {
        const Box bounds = bounds_of(feature.points);
        return fmt::format("about {} × {}, centred on {}", coordinate_text(bounds.size().x, map),
                           coordinate_text(bounds.size().y, map), place_text(bounds.centre(), map));
    }
    const std::size_t listed = extent == Extent::line ? std::min(count, most_points_listed) : count;
    std::vector<std::string> places;
    for (std::size_t index = 0; index < listed; ++index) {
        places.push_back(
            place_text(feature.points[listed > 1 ? index * (count - 1) / (listed - 1) : 0], map));
    }
    return joined(places, extent == Extent::line ? " to " : " ");
}

Point middle_of(const Feature& feature) {
    const std::vector<Point>& points = feature.points;
    switch (extent_of(feature.kind)) {
    case Extent::area: return bounds_of(points).centre();
    case Extent::line: return (points[points.size() / 2 - 1] + points[points.size() / 2]) / 2.0;
    default: return points.front();
    }
}

/// Each is numbered on the scene as well. Doors and windows come with their buildings.
Grid terrain_list(const Map& map, Scene& scene) {
    Grid grid{{"No.", "What", "Where"}};
    for (const Feature& feature : map.features) {
        if (feature.kind != Terrain::door && feature.kind != Terrain::window &&
            grid.size() <= most_features_listed) {
            const std::string number = std::to_string(grid.size());
            scene.labels.push_back({Label::Kind::badge, middle_of(feature), number, colours::wary});
            grid.push_back({number, feature.name.value_or(capitalised(spoken(name_of(feature.kind)))),
                            whereabouts(feature, map)});
        }
    }
    return grid;
}

Grid position_list(const GamePapers& game, const View& view, Side side) {
    const Map& map = view.map();
    Grid grid{{"Piece", "Across", "Down", "Facing"}};
    for (const Piece* piece : view.pieces()) {
        if (piece->side == side) {
            grid.push_back({game.grid_reference
                                ? fmt::format("{}, {}", piece->label(), game.grid_reference(map, piece->at))
                                : piece->label(),
                            coordinate_text(piece->at.x, map), coordinate_text(piece->at.y, map),
                            fmt::format("{:.0f}°", piece->facing.degrees())});
        }
    }
    return grid;
}

/// Positions belong on the set-up sheet, and a column in which all is as usual would only take room.
bool is_worth_printing(const rosters::Column& column, const rosters::Group& group) {
    if (std::ranges::count(names("side", "x", "y", "facing", "base", "id", "follows_ground"), column.key) >
        0) {
        return false;
    }
    const bool is_vital =
        std::ranges::count(names("name", "kind", "ce", "weapon", "hits", "lost"), column.key) > 0;
    return is_vital || std::ranges::any_of(group.members, [&](const Value& member) {
               const Value& value = member[column.key];
               return !value.is_null() &&
                      rosters::cell_for(value) != rosters::cell_for(group.usual[column.key]);
           });
}

Grid roster_list(const rosters::Group& group) {
    Grid grid(group.members.size() + 1);
    for (const rosters::Column& column : group.columns) {
        if (!is_worth_printing(column, group)) {
            continue;
        }
        grid.front().push_back(column.title());
        for (std::size_t index = 0; index < group.members.size(); ++index) {
            const Value& member = group.members[index];
            const std::string cell = rosters::cell_for(member[column.key]);
            const bool is_nameless = column.key == "name" && cell.empty();
            grid[index + 1].push_back(is_nameless ? rosters::cell_for(member["id"]) : cell);
        }
    }
    grid.front().emplace_back("Notes");
    return grid;
}

} // namespace

void add_set_up(Pages& pages, const View& view) {
    Flow flow(pages, "Setting up", 2, 7.5);
    Scene scene = scene_of(pages.game, view, own_units(view));
    const Grid terrain = terrain_list(view.map(), scene);
    const Point size = view.map().size;
    draw_framed(pages, view, scene, flow.reserve(std::min(pages.room().x * size.y / size.x, 460.0) + 12));
    std::vector<Side> sides = sides_of(view.table());
    sides.push_back(Side::neutral);
    for (const Side side : sides) {
        if (const Grid pieces = position_list(pages.game, view, side); pieces.size() > 1) {
            flow.table(title_of(view.table(), side),
                       "The middle of each base. Facing is clockwise from the top.", pieces);
        }
    }
    if (terrain.size() > 1) {
        flow.table("Terrain",
                   terrain.size() > most_features_listed ? fmt::format("The first {}.", most_features_listed)
                                                         : "",
                   terrain);
    }
}

/// A side starts a page, so that each player can be handed his own.
void add_rosters(Pages& pages, const View& view) {
    const std::vector<rosters::Group> groups = rosters::roster_of(pages.game, view);
    if (groups.empty()) {
        pages.pdf.write(pages.begin("Rosters"), "There are no pieces in this view.", 10);
    }
    std::optional<Flow> flow;
    std::optional<Side> side;
    for (const rosters::Group& group : groups) {
        const bool is_new = std::exchange(side, group.side) != group.side;
        if (is_new) {
            flow.emplace(pages, fmt::format("{}'s roster", title_of(view.table(), group.side)), 1, 8.5);
        }
        flow->table(is_new && group.title != title_of(group.side) ? group.title : "", "", roster_list(group));
    }
}

} // namespace sandtable::printouts
