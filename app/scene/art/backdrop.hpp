#pragma once

#include "app/scene/art/image.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable::art {

/// Fills an image with its part of a map's picture. The whole table is `table_pixels` in size, and the image
/// starts at `corner`.
void paint_backdrop(Image& image, const Backdrop& backdrop, Point table_pixels, Point corner);

} // namespace sandtable::art
