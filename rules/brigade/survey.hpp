#pragma once

#include "engine/geometry/region.hpp"
#include "engine/terrain/obstacles.hpp"
#include "rules/brigade/forces.hpp"

namespace sandtable::brigade {

/// Within this of a trench a unit is in it, or is close enough to rush it.
inline constexpr Length trench_reach = metres(25);

/// What the rules ask of the ground. Each answer costs about the same on any size of map.
class Survey {
public:
    explicit Survey(Battlefield map);

    const Battlefield& map() const { return map_; }

    /// The nearest within `trench_reach` of the ground, of one side or of either; null if there is none.
    const Feature* trench_near(const Footprint& ground, std::optional<Side> side = std::nullopt) const;
    /// How far along the step it first crosses a trench.
    std::optional<double> first_trench_on(const Segment& step) const;
    /// In one of its own trenches, or with one between it and the enemy.
    bool is_within_lines(Point at, Side side) const;

    /// In a wood or a building.
    bool is_screened(Point at) const;
    bool is_cut_up(Point at) const;
    /// In a ravine or on a steep reverse slope, where field guns cannot reach.
    bool is_dead_ground(Point at) const;
    Region dead_ground() const;

    /// The name of the trench or ground there; null if it has none.
    const std::string* landmark_at(Point at) const;

private:
    struct Leg {
        Segment line;
        const Feature* trench = nullptr;
    };

    const Feature* area_at(Point at, const std::function<bool(const Feature&)>& wanted) const;

    Battlefield map_;
    std::vector<Leg> legs_;
    Grid leg_grid_;
    std::vector<const Feature*> areas_;
    Grid area_grid_;
};

/// How far along a step it crosses a line. One that the step starts on was crossed by the step before.
std::optional<double> crossing_ahead(const Segment& step, const Segment& edge);

/// The members of a grid that may touch a footprint, or come within `margin` of it.
std::vector<Grid::Id> near_footprint(const Grid& grid, const Footprint& ground, Length margin = {});

} // namespace sandtable::brigade
