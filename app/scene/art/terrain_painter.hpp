#pragma once

#include "app/scene/art/image.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable {

/// Part of the table's picture at one zoom. Pixel (0, 0) of the whole picture is the table's top left.
struct PixelRegion {
    double pixels_per_unit = 1;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
};

/// Makes what every painting needs. The first would otherwise do it, and take that much longer.
void prepare_to_paint();

/// An opaque picture of the terrain. Neighbouring regions join without a seam, and every zoom shows the same
/// trees and stones. Safe to call from several threads at once.
Image paint_terrain(const Map& map, const PixelRegion& region);

} // namespace sandtable
