#include "engine/terrain/generator/recipes.hpp"

#include "engine/terrain/generator/buildings.hpp"
#include "engine/terrain/generator/land.hpp"

namespace sandtable::generator {
namespace {

Recipe farming() {
    return {.last_names = {"Farm", "Grange", "Fields"},
            .materials = {.boundaries = {Terrain::hedge, Terrain::hedge, Terrain::low_wall, Terrain::fence},
                          .walls = {Terrain::wall, Terrain::low_wall}},
            .built = {homestead},
            .covered = {wheatfield, wheatfield, ploughland, pasture, pasture, orchard, wood},
            .open = {open_field, open_field, common},
            .percent_open = 25};
}

Recipe settled(Recipe recipe, Choice built, std::vector<std::string_view> last_names) {
    recipe.built = std::move(built);
    recipe.last_names = std::move(last_names);
    recipe.one_built_in = 3;
    recipe.is_clustered = true;
    recipe.plan.block_area = 1100;
    recipe.plan.plot_area = 230;
    recipe.plan.road = recipe.ground == Ground::grass ? Terrain::road : Terrain::track;
    return recipe;
}

Recipe open_country(std::vector<std::string_view> last_names, Choice covered, Choice open,
                    std::size_t percent) {
    Recipe recipe = farming();
    recipe.last_names = std::move(last_names);
    recipe.one_built_in = 16;
    recipe.plan.block_area = 2600;
    recipe.covered = std::move(covered);
    recipe.open = std::move(open);
    recipe.percent_open = percent;
    return recipe;
}

Recipe sands() {
    return {.last_names = {"Sands", "Waste", "Flats"},
            .ground = Ground::sand,
            .plan = {.block_area = 2600},
            .materials = {.boundaries = {Terrain::low_wall},
                          .walls = {Terrain::wall},
                          .yard = Terrain::paving,
                          .has_trees = false},
            .built = {broken_walls},
            .one_built_in = 16,
            .covered = {dunes, dunes, rough, knoll},
            .open = {bare, common},
            .percent_open = 40};
}

} // namespace

Recipe recipe_for(Country country) {
    Recipe recipe = farming();
    switch (country) {
    case Country::bocage:
        recipe.last_names = {"Lane", "Hedges", "Closes"};
        recipe.plan = {.block_area = 1100, .plot_area = 190};
        recipe.materials.boundaries = {Terrain::hedge};
        recipe.covered = {wheatfield, wheatfield, pasture, pasture, orchard, orchard, wood};
        recipe.open = {ploughland, meadow};
        return recipe;
    case Country::village:
        recipe.materials.yard = Terrain::paving;
        return settled(recipe, {cottages, cottages, homestead}, {"Cross", "Green", "Street"});
    case Country::ruins:
        recipe.covered = {shell_holes, shell_holes, orchard, pasture, rough};
        return settled(recipe, {ruined_cottages, ruined_homestead, cottages, broken_walls}, {"Ruins"});
    case Country::heath:
        return open_country({"Heath", "Common"}, {rough, rough, copse, wood, knoll}, {common}, 30);
    case Country::hill:
        recipe = open_country({"Hill", "Down", "Beacon"}, {rough, copse, pasture}, {common, bare}, 45);
        recipe.plan.spine = Spine::road_down;
        recipe.hills = {{0.5, 0.5}};
        recipe.hill_radius = {0.38, 0.4};
        return recipe;
    case Country::river:
        recipe = open_country({"Bridge"}, {pasture, copse, wheatfield}, {common, open_field}, 55);
        recipe.plan.spine = Spine::river;
        recipe.plan.road = Terrain::road;
        return recipe;
    case Country::steppe:
        recipe = open_country({"Steppe", "Plain"}, {knoll, rough, copse, wheatfield, knoll},
                              {open_field, common, common, bare}, 65);
        recipe.materials.boundaries = recipe.materials.walls = {Terrain::fence};
        return recipe;
    case Country::desert: return sands();
    case Country::pass:
        recipe = sands();
        recipe.last_names = {"Pass", "Gap"};
        recipe.plan.spine = Spine::road_down;
        recipe.covered = {rough};
        recipe.percent_open = 55;
        recipe.hills = {{0.21, 0.5}, {0.79, 0.5}};
        recipe.hill_radius = {0.23, 0.44};
        return recipe;
    case Country::oasis:
        recipe = sands();
        recipe.covered = {dunes, rough, knoll, palm_grove};
        return settled(recipe, {oasis, cottages, cottages, homestead, cottages, palm_grove},
                       {"Wells", "Oasis"});
    case Country::trenches:
        recipe =
            open_country({"Corner", "Salient"}, {shell_holes, shell_holes, rough, knoll}, {stray_shells}, 20);
        recipe.ground = Ground::mud;
        recipe.plan.spine = Spine::trenches;
        recipe.materials.has_trees = false;
        recipe.built = {ruined_homestead, broken_walls};
        recipe.one_built_in = 7;
        return recipe;
    default: return recipe;
    }
}

} // namespace sandtable::generator
