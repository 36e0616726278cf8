#pragma once

#include "app/scene/scene.hpp"
#include "rules/platoon/campaign.hpp"

namespace sandtable::platoon {

/// Where a plan's rungs are drawn on its backdrop.
struct LadderLayout {
    explicit LadderLayout(const Plan& plan);

    std::optional<int> rung_at(Point at) const;

    Point size{};
    std::vector<Point> places;
    Length radius;
};

/// Each rung as a die showing its scenario, in its holder's shape and colour.
void add_ladder(Scene& scene, const Campaign& campaign);

} // namespace sandtable::platoon
