#pragma once

#include "app/scene/scene.hpp"
#include "rules/brigade/fire.hpp"

namespace sandtable::brigade {

// What is drawn on the trench map, but for the units.

/// The squares with their references, and the names of the ground.
void add_grid(Scene& scene, const Map& map, Colour ink = colours::white.faded(0.3));
void add_wire(Scene& scene, const State& state);
void add_lines(Scene& scene, const State& state);
void add_zone(Scene& scene, const Zone& zone);
void add_shellfire(Scene& scene, const State& state, Time time);
/// Every place that a shoot falls on, in outline.
void add_lifts(Layer& layer, const Unit& firer, const Shoot& shoot, const Pen& pen);
void add_route(Layer& layer, Point from, std::span<const Point> route, const Pen& pen);
/// The runners and pigeons that are on their way.
void add_carriers(Scene& scene, const State& state);
/// A pin where each sender was last reported, with the time of his report.
void add_reported(Scene& scene, std::span<const Message> messages, Time by);

} // namespace sandtable::brigade
