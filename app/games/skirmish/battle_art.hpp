#pragma once

#include "app/scene/scene.hpp"
#include "rules/skirmish/state.hpp"
#include "rules/table/view.hpp"

namespace sandtable::skirmish {

/// The men, those last seen, the mission's goals, and once it is over the course of the battle.
void add_battle(Scene& scene, const View& view);

inline constexpr std::string_view deeds_key =
    "Thick lines are routes, arrows hits, faint lines misses, and orange rings grenade bursts.";

Colour colour_of_ce(int ce);

} // namespace sandtable::skirmish
