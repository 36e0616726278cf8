#include "app/art/layers.hpp"
#include "app/art/surfaces.hpp"

namespace sandtable::art {
namespace {

Colour colour_of(Ground ground, const Soil& soil, Point at) {
    switch (ground) {
    case Ground::sand: return soil.sand(at);
    case Ground::mud: return soil.mud(at, rgb(0x76664f));
    default: return soil.grass(at, rgb(0x617943), rgb(0x8c975a));
    }
}

} // namespace

void paint_ground(Canvas& canvas, const Scene& scene) {
    const Soil soil(canvas);
    canvas.each_in(canvas.view(),
                   [&](Pixel& pixel) { pixel.colour = colour_of(scene.ground(), soil, pixel.at); });
}

} // namespace sandtable::art
