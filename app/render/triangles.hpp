#pragma once

#include "app/render/texture.hpp"
#include "engine/geometry/polygon.hpp"

namespace sandtable {

/// Gives a list's triangles to the renderer.
void render_list(SDL_Renderer* renderer, const ImDrawList& list);

/// The same for only those that reach into one rectangle, whose corner becomes the target's.
void render_part(SDL_Renderer* renderer, const ImDrawList& list, const Box& part);

} // namespace sandtable
