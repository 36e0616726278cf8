#pragma once

#include "engine/terrain/generator/layout.hpp"

namespace sandtable::generator {

/// Fills one plot.
using Use = void (*)(Draft& draft, const Plot& plot);
/// Uses that are worth about the same in a fight.
using Choice = std::vector<Use>;

struct Theme {
    /// A table's name is one of each: "Cold" and "Farm".
    std::vector<std::string_view> first_names;
    std::vector<std::string_view> last_names;
    Ground ground = Ground::grass;
    std::vector<Plan> plans;
    Terrain road = Terrain::track;
    Materials materials;
    /// For the rows of plots where men deploy, and for those between. A row takes as many as it needs from
    /// the start of its list, so both sides are dealt alike.
    std::vector<Choice> home;
    std::vector<Choice> middle;
};

const std::vector<Theme>& themes();

} // namespace sandtable::generator
