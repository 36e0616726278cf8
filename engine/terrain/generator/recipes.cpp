#include "engine/terrain/generator/recipes.hpp"

#include "engine/terrain/generator/buildings.hpp"
#include "engine/terrain/generator/land.hpp"
#include "engine/terrain/generator/layout.hpp"
#include "engine/terrain/generator/themes.hpp"
#include <algorithm>
#include <numeric>

namespace sandtable::generator {
namespace {

void bare(Draft& /*draft*/, const Plot& /*plot*/) {}

struct Recipe {
    std::vector<std::string_view> last_names;
    Ground ground = Ground::grass;
    Middle middle = Middle::road;
    Terrain road = Terrain::track;
    Materials materials;
    /// For plots on a road, one pair of plots in every so many.
    Choice built;
    std::size_t one_built_in = 8;
    /// They crowd about the middle, and the first of `built` is there.
    bool is_clustered = false;
    Choice covered;
    Choice open;
    /// At the usual density.
    std::size_t percent_open = 20;
    /// The middles of large hills, and their radius, as fractions of the table.
    std::vector<Point> hills;
    Point hill_radius{};
};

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
    recipe.road = recipe.ground == Ground::grass ? Terrain::road : Terrain::track;
    return recipe;
}

Recipe open_country(std::vector<std::string_view> last_names, Choice covered, Choice open,
                    std::size_t percent) {
    Recipe recipe = farming();
    recipe.last_names = std::move(last_names);
    recipe.one_built_in = 16;
    recipe.covered = std::move(covered);
    recipe.open = std::move(open);
    recipe.percent_open = percent;
    return recipe;
}

Recipe sands() {
    return {.last_names = {"Sands", "Waste", "Flats"},
            .ground = Ground::sand,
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

Recipe recipe_for(Country country) {
    Recipe recipe = farming();
    switch (country) {
    case Country::bocage:
        recipe.last_names = {"Lane", "Hedges", "Closes"};
        recipe.materials.boundaries = {Terrain::hedge};
        recipe.covered = {wheatfield, pasture, pasture, orchard, orchard};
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
        recipe.middle = Middle::nothing;
        recipe.hills = {{0.5, 0.5}};
        recipe.hill_radius = {0.34, 0.36};
        return recipe;
    case Country::river:
        recipe = open_country({"Bridge"}, {pasture, copse, wheatfield}, {common, open_field}, 55);
        recipe.middle = Middle::river;
        recipe.road = Terrain::road;
        return recipe;
    case Country::steppe:
        recipe = open_country({"Steppe", "Plain"}, {knoll, rough, copse},
                              {open_field, open_field, common, bare}, 70);
        recipe.materials.boundaries = recipe.materials.walls = {Terrain::fence};
        return recipe;
    case Country::desert: return sands();
    case Country::pass:
        recipe = sands();
        recipe.last_names = {"Pass", "Gap"};
        recipe.middle = Middle::nothing;
        recipe.covered = {rough};
        recipe.percent_open = 55;
        recipe.hills = {{0.21, 0.44}, {0.79, 0.56}};
        recipe.hill_radius = {0.21, 0.4};
        return recipe;
    case Country::oasis:
        return settled(sands(), {oasis, cottages, homestead, palm_grove, cottages}, {"Wells", "Oasis"});
    case Country::trenches:
        recipe = open_country({"Corner", "Salient"}, {shell_holes, shell_holes, rough}, {bare, common}, 20);
        recipe.ground = Ground::mud;
        recipe.middle = Middle::trenches;
        recipe.materials.has_trees = false;
        recipe.built = {ruined_homestead, broken_walls};
        recipe.one_built_in = 10;
        return recipe;
    default: return recipe;
    }
}

bool can_be_built_on(const Plot& plot) {
    const Point room = site_in(plot, false).size;
    return plot.borders.front().beyond == Beyond::road && std::min(room.x, room.y) >= 4.2;
}

/// The uses of the first half of the plots, each of which stands for its opposite too.
std::vector<Use> uses_for(Lots& lots, const Recipe& recipe, std::span<const Plot> plots, Point size,
                          Density density) {
    const std::size_t open = row_for(
        std::array{(100 + recipe.percent_open * 2) / 3 + 10, recipe.percent_open, recipe.percent_open / 4},
        density);
    std::vector<Use> uses((plots.size() + 1) / 2);
    std::vector<std::size_t> sites;
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const bool is_open = lots.percent(open);
        uses[index] = lots.one_of(is_open ? recipe.open : recipe.covered);
        if (can_be_built_on(plots[index]) && can_be_built_on(plots[plots.size() - 1 - index])) {
            sites.push_back(index);
        }
    }
    lots.shuffle(sites);
    if (recipe.is_clustered) {
        std::ranges::stable_sort(sites, {}, [&](std::size_t index) {
            return distance(plots[index].at({0.5, 0.5}), size / 2.0);
        });
    }
    const std::size_t halves = row_for(std::array<std::size_t, 3>{1, 2, 3}, density);
    const std::size_t wanted = (uses.size() * halves + recipe.one_built_in) / (2 * recipe.one_built_in);
    sites.resize(std::min(sites.size(), std::max<std::size_t>(wanted, recipe.is_clustered ? 1 : 0)));
    for (std::size_t turn = 0; turn < sites.size(); ++turn) {
        uses[sites[turn]] = recipe.built[turn % recipe.built.size()];
    }
    return uses;
}

/// Each is two contours high.
std::vector<Feature> large_hills(Lots& lots, const Recipe& recipe, Point size) {
    Draft draft(lots, recipe.materials);
    const Plot table{.corners = {Point(0, 0), Point(size.x, 0), size, Point(0, size.y)}};
    for (const Point centre : recipe.hills) {
        draft.add_patch(Terrain::hill, table, centre, recipe.hill_radius);
        draft.add_patch(Terrain::hill, table, centre, recipe.hill_radius / 2.0);
    }
    std::vector<Feature> hills = std::move(draft).finished();
    for (std::size_t top = 1; top < hills.size(); top += 2) {
        hills[top].level = 2;
    }
    return hills;
}

} // namespace

Map drafted_landscape(Lots& lots, Country country, Point size, Density density) {
    static const std::vector<std::string_view> first_names{
        "Cold", "Crow", "Far",        "Hermit's", "High",  "Lonely", "Long",
        "Old",  "Red",  "Shepherd's", "Stony",    "White", "Windy"};
    const Recipe recipe = recipe_for(country);
    const std::string_view first_name = lots.one_of(first_names);
    Map table{fmt::format("{} {}", first_name, lots.one_of(recipe.last_names)), size, recipe.ground};
    table.features = large_hills(lots, recipe, size);
    Draft draft(lots, recipe.materials);
    const std::vector<Plot> plots = lay_out_country(draft, size, recipe.middle, recipe.road);
    const std::vector<Use> uses = uses_for(lots, recipe, plots, size, density);
    for (std::size_t index = 0; index < plots.size(); ++index) {
        uses[std::min(index, plots.size() - 1 - index)](draft, plots[index]);
    }
    std::ranges::move(std::move(draft).finished(), std::back_inserter(table.features));
    return table;
}

} // namespace sandtable::generator
