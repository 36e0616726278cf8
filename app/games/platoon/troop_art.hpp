#pragma once

#include "app/scene/scene.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

/// Men, leaders and supports, with each team's shock and pin.
void add_troops(Scene& scene, const State& state);

} // namespace sandtable::platoon
