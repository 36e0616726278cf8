#include "rules/table/map_editing.hpp"

#include "engine/data/text.hpp"
#include "rules/table/units.hpp"
#include <glm/common.hpp>
#include <set>

namespace sandtable {
namespace {

Result<> check_index(const Map& map, int index) {
    if (index >= std::ssize(map.features)) {
        return refuse("there is no feature {}: the map has {}, counted from 0", index, map.features.size());
    }
    return {};
}

/// Pieces that a smaller table would lose are brought to its edge.
Result<> lay_map(Game& game, Map map) {
    if (const auto sound = check_map(map); !sound) {
        return refuse("the map would not hold together: {}", sound.error().reason);
    }
    Table& table = game.table();
    if (map.size != table.map->size) {
        game.for_each_piece([&](Piece& piece) { piece.at = glm::clamp(piece.at, Point(0), map.size); });
    }
    if (table.title == table.map->name) {
        table.title = map.name;
    }
    table.map = std::move(map);
    // An empty patch has the game check its own state, such as routes and zones, against the new table.
    return game.apply(Value::Object());
}

std::string size_text(const Map& map) {
    return fmt::format("{} × {}", figures(map.size.x), to_text(Length(map.size.y), map));
}

std::string change_text(const EditMap& order, const Map& map) {
    if (order.grid) {
        return "The map's grid is moved";
    }
    if (order.size) {
        return "The table is now " + size_text(map);
    }
    if (order.remove_picture || order.corners) {
        return order.remove_picture ? "The picture is taken away" : "The picture is fitted to the table";
    }
    return order.ground ? fmt::format("The ground is now {}", name_of(map.ground))
                        : "The map is called " + map.name;
}

} // namespace

Result<> carry_out(Game& game, const EditTerrain& order, Play& play) {
    Map map = *game.table().map;
    return check_index(map, order.index).and_then([&] { return check_feature(map, order.feature); }).map([&] {
        map.features.edit(order.index) = order.feature;
        game.table().map = std::move(map);
        // A house that is moved with its doors and windows is one line in the log.
        if (play.events.empty()) {
            play.report({.text = "Terrain is changed: " + spoken(name_of(order.feature.kind)),
                         .audience = Audience::all()});
        }
    });
}

Result<> carry_out(Game& game, const RemoveTerrain& order, Play& play) {
    Map map = *game.table().map;
    const std::set<int, std::greater<>> last_first(order.indexes.begin(), order.indexes.end());
    if (last_first.empty()) {
        return refuse("'indexes' is empty");
    }
    return check_index(map, *last_first.begin()).map([&] {
        const std::string what = last_first.size() == 1
                                     ? spoken(name_of(map.features[order.indexes.front()].kind))
                                     : counted(static_cast<int>(last_first.size()), "feature");
        int index = 0;
        map.features.erase_if([&](const Feature& /*feature*/) { return last_first.contains(index++); });
        game.table().map = std::move(map);
        play.report({.text = "Terrain is removed: " + what, .audience = Audience::all()});
    });
}

Result<> carry_out(Game& game, const EditMap& order, Play& play) {
    Map map = *game.table().map;
    if ((order.corners || order.remove_picture) && !map.picture) {
        return refuse("the map has no picture");
    }
    map.name = order.title.value_or(map.name);
    map.ground = order.ground.value_or(map.ground);
    map.grid = order.grid ? order.grid : map.grid;
    if (order.corners && map.picture) {
        map.picture->corners = *order.corners;
    }
    if (order.remove_picture) {
        map.picture.reset();
        map.features.edit_each([](Feature& feature) { feature.unseen.reset(); });
    }
    const Point size = order.size.value_or(map.size);
    if (order.stretch) {
        game.for_each_piece([&](Piece& piece) { piece.at *= size / map.size; });
    } else {
        map.size = size;
    }
    return (order.stretch ? stretched(map, size) : map).and_then([&](Map changed) {
        play.report({.text = change_text(order, changed), .audience = Audience::all()});
        return lay_map(game, std::move(changed));
    });
}

Result<> carry_out(Game& game, const NewMap& order, Play& play) {
    if (const MapUnit unit = game.table().map->unit; order.map.unit != unit) {
        return refuse("the {} game needs a map in {}, and this one is in {}", game.name(), name_of(unit),
                      name_of(order.map.unit));
    }
    play.report({.text = fmt::format("A new map is laid: {}, {}", order.map.name, size_text(order.map)),
                 .audience = Audience::all()});
    return lay_map(game, order.map);
}

} // namespace sandtable
