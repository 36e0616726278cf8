#pragma once

#include "rules/table/game.hpp"

namespace sandtable {

// The commands that change a map, besides `terrain`, which adds to it. Features are counted from 0.

inline constexpr About feature_index{
    .required = true, .min = 0, .max = max_features, .longest = max_features};

struct EditTerrain {
    static constexpr std::string_view name = "edit-terrain";
    int index = 0;
    Feature feature;

    static void fields(auto field) {
        field("index", &EditTerrain::index, feature_index);
        field("feature", &EditTerrain::feature, {.required = true});
    }
};

struct RemoveTerrain {
    static constexpr std::string_view name = "remove-terrain";
    std::vector<int> indexes;

    static void fields(auto field) { field("indexes", &RemoveTerrain::indexes, feature_index); }
};

/// Changes only what it gives.
struct EditMap {
    static constexpr std::string_view name = "edit-map";
    std::optional<std::string> title;
    std::optional<Ground> ground;
    std::optional<Point> size;
    /// Terrain and pieces keep their places in proportion to the new size, as a picture does.
    bool stretch = false;
    std::optional<std::vector<Point>> corners;
    bool remove_picture = false;
    std::optional<MapGrid> grid;

    static void fields(auto field) {
        field("name", &EditMap::title, {.longest = 200});
        field("ground", &EditMap::ground);
        field("size", &EditMap::size, table_size_limits);
        field("stretch", &EditMap::stretch);
        field("corners", &EditMap::corners, Backdrop::corner_limits);
        field("remove_picture", &EditMap::remove_picture);
        field("grid", &EditMap::grid);
    }
};

/// Lays another map under the pieces.
struct NewMap {
    static constexpr std::string_view name = "new-map";
    Map map;

    static void fields(auto field) { field("map", &NewMap::map, {.required = true}); }
};

Result<> carry_out(Game& game, const EditTerrain& order, Play& play);
Result<> carry_out(Game& game, const RemoveTerrain& order, Play& play);
Result<> carry_out(Game& game, const EditMap& order, Play& play);
Result<> carry_out(Game& game, const NewMap& order, Play& play);

} // namespace sandtable
