#include "engine/terrain/generator/themes.hpp"

#include "engine/terrain/generator/buildings.hpp"
#include "engine/terrain/generator/land.hpp"

namespace sandtable::generator {
namespace {

Theme farmland() {
    return {
        .first_names = {"Cold", "Rook", "Thistle", "Long Acre", "Magpie", "Barley", "Hollow", "Crabtree"},
        .last_names = {"Farm", "Grange", "Fields"},
        .plans = {Plan::road_across, Plan::road_down},
        .materials = {.boundaries = {Terrain::hedge, Terrain::hedge, Terrain::hedge, Terrain::low_wall},
                      .walls = {Terrain::wall, Terrain::wall, Terrain::low_wall}},
        .home = {{wheatfield}, {ploughland, pasture}, {orchard, orchard, wood}, {pasture, ploughland}},
        .middle = {{homestead}, {wood}, {wheatfield, orchard, pasture}, {homestead, wood, knoll}},
    };
}

Theme hamlet() {
    return {
        .first_names = {"Ash", "Nether", "Marl", "Wren", "Stan", "Elder", "Brock", "Fern"},
        .last_names = {"Cross", "End", "Green", "Street"},
        .plans = {Plan::road_across, Plan::road_across, Plan::road_down},
        .road = Terrain::road,
        .materials = {.boundaries = {Terrain::hedge, Terrain::low_wall},
                      .walls = {Terrain::wall, Terrain::low_wall},
                      .yard = Terrain::paving},
        .home = {{orchard}, {ploughland, pasture}, {wheatfield}, {pasture, ploughland}},
        .middle = {{cottages}, {homestead}, {homestead, orchard, wheatfield}, {wood, orchard, cottages}},
    };
}

Theme ruins() {
    return {
        .first_names = {"Burnt", "Broken", "Silent", "Blackened", "Forsaken", "Roofless"},
        .last_names = {"Village", "Manor", "Street", "Parish"},
        .plans = {Plan::road_across, Plan::road_down},
        .road = Terrain::road,
        .materials = {.boundaries = {Terrain::low_wall, Terrain::low_wall, Terrain::hedge},
                      .walls = {Terrain::wall, Terrain::low_wall}},
        .home = {{shell_holes}, {orchard, wheatfield}, {rough, pasture}, {pasture, ploughland}},
        .middle = {{ruined_cottages},
                   {ruined_homestead, broken_walls},
                   {shell_holes, orchard},
                   {broken_walls, wood}},
    };
}

Theme desert() {
    return {
        .first_names = {"Jackal", "Bitter", "Salt", "Scorpion", "Last", "Gazelle", "Red Rock"},
        .last_names = {"Wells", "Post", "Halt"},
        .ground = Ground::sand,
        .plans = {Plan::road_across, Plan::road_down},
        .materials = {.boundaries = {Terrain::low_wall}, .walls = {Terrain::wall}, .yard = Terrain::paving},
        .home = {{rough}, {palm_grove}, {dunes}, {rough, knoll}},
        .middle = {{homestead, cottages}, {knoll}, {oasis, palm_grove, rough}, {ruined_homestead, homestead}},
    };
}

Theme front_line() {
    return {
        .first_names = {"Whizzbang", "Dead Mule", "Tin Hat", "Lousy", "Stump", "Misery"},
        .last_names = {"Corner", "Ridge", "Salient"},
        .ground = Ground::mud,
        .plans = {Plan::trench_lines},
        .materials = {.boundaries = {Terrain::fence},
                      .walls = {Terrain::wall, Terrain::low_wall},
                      .has_trees = false},
        .home = {{shell_holes}, {rough}, {shell_holes}, {rough}},
        .middle = {{ruined_homestead, ruined_cottages},
                   {knoll},
                   {shell_holes, broken_walls},
                   {ruined_cottages, knoll}},
    };
}

} // namespace

const std::vector<Theme>& themes() {
    static const std::vector<Theme> all{farmland(), hamlet(), ruins(), desert(), front_line()};
    return all;
}

} // namespace sandtable::generator
