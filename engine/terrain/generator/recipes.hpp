#pragma once

#include "engine/terrain/generator/layout.hpp"
#include "engine/terrain/landscape.hpp"

namespace sandtable::generator {

/// Uses to choose among. One that is listed twice comes twice as often.
using Choice = std::vector<Use>;

/// What makes one country differ from another.
struct Recipe {
    std::vector<std::string_view> last_names;
    Ground ground = Ground::grass;
    Plan plan;
    Materials materials;
    /// For plots on a road, one in every so many.
    Choice built;
    std::size_t one_built_in = 8;
    /// They crowd about one place near the middle, and the first of `built` is there.
    bool is_clustered = false;
    Choice covered;
    Choice open;
    /// At the usual density.
    std::size_t percent_open = 20;
    /// The middles of large hills, and their radius, as fractions of the table.
    std::vector<Point> hills;
    Point hill_radius{};
};

Recipe recipe_for(Country country);

} // namespace sandtable::generator
