#include "app/scene/art/layers.hpp"
#include "app/scene/art/luck.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/surfaces.hpp"

namespace sandtable::art {
namespace {

Colour colour_of(Ground ground, const Soil& soil, Point at) {
    switch (ground) {
    case Ground::sand: return soil.sand(at);
    case Ground::mud: return soil.mud(at, rgb(0x76664f));
    default: return soil.grass(at, rgb(0x617943), rgb(0x8c975a));
    }
}

/// A few stones lie about on any ground, too small to be taken for cover.
void paint_stray_stones(Canvas& canvas, Ground ground) {
    if (canvas.scale() < 10) {
        return;
    }
    const Box view = canvas.view().grown(0.5);
    for (auto y = std::llround(view.min.y); y <= std::llround(view.max.y); ++y) {
        for (auto x = std::llround(view.min.x); x <= std::llround(view.max.x); ++x) {
            Luck luck(x, y);
            const Point heap = Point(x, y) + luck.jitter(0.4);
            for (bool more = luck.chance(ground == Ground::grass ? 0.035 : 0.08); more;
                 more = luck.chance(0.55)) {
                const Point at = heap + luck.jitter(0.25);
                paint_boulder(canvas, at, luck.between(0.03, 0.085), palette_of(ground).stone);
            }
        }
    }
}

} // namespace

void paint_ground(Canvas& canvas, const FeaturesInView& scene) {
    const Soil soil(canvas);
    canvas.each_in(canvas.view(),
                   [&](Pixel& pixel) { pixel.colour = colour_of(scene.ground(), soil, pixel.at); });
    paint_stray_stones(canvas, scene.ground());
}

} // namespace sandtable::art
