#pragma once

#include "app/ui/render/texture.hpp"
#include "engine/geometry/polygon.hpp"

namespace sandtable {

/// Gives a list's triangles to the renderer.
void render_list(SDL_Renderer* renderer, const ImDrawList& list);

/// The same for only what is in one rectangle, which is moved to `corner` of the target.
void render_part(SDL_Renderer* renderer, const ImDrawList& list, const Box& part, Point corner);

} // namespace sandtable
