#pragma once

#include "app/scene/scene.hpp"

#include <chrono>

namespace sandtable {

using Seconds = std::chrono::duration<double>;

/// By this age every tracer, flash and caption has gone.
inline constexpr Seconds cue_lifetime{2.6};

/// Adds the events' cues as they look that long after the result. The game has already moved on: they only
/// show it.
void add_cues(Scene& scene, std::span<const Event> events, Seconds age);

/// Rings that close on a point, to say "look here".
void add_ping(Scene& scene, Point at, Length size, Seconds age);

} // namespace sandtable
