#pragma once

#include "app/ui/tools/tool.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// What is drawn on the ground, under the elements. A view holds only what its viewer may know of each.

/// The objectives and routes of the side that is planning.
void add_plans(Scene& scene, const State& state, Side planning);
/// Each objective that is known, with who holds it.
void add_holds(Scene& scene, const State& state);
void add_footprints(Scene& scene, const State& state);
void add_standing_fires(Scene& scene, const State& state);
/// The distances at which it identifies each kind of target, and the frontage that it is hidden from.
void add_observation(const Staging& stage, const Element& element);
void add_patrol_ground(const Staging& stage, const CompanyId& company);

} // namespace sandtable::battalion
