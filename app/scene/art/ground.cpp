#include "app/scene/art/layers.hpp"
#include "app/scene/art/luck.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

Colour colour_of(Ground ground, const Soil& soil, Point at) {
    switch (ground) {
    case Ground::sand: return soil.sand(at);
    case Ground::mud: return soil.mud(at, rgb(0x76664f));
    case Ground::snow: return soil.snow(at);
    case Ground::sea: return soil.sea(at);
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

/// At sea every hill is an island, with a beach and shallows round it.
void paint_islands(Canvas& canvas, const FeaturesInView& scene, const Soil& soil) {
    Network shores(canvas, 2.2, 1);
    for (const Shape* hill : scene.find(canvas.view().grown(2.2), {Terrain::hill})) {
        shores.add(hill->outline, 0);
    }
    for (const Sample& sample : shores.samples()) {
        Pixel& pixel = *sample.pixel;
        const double shore = sample.distance - 0.35 + 0.05 * soil.fray(pixel.at);
        pixel.paint(rgb(0x62aaa8), 0.7 * ramp(1.7, 0, shore));
        pixel.paint(rgb(0xeaf3f0), 0.7 * ramp(0.2, 0, shore + 0.05 * soil.fray(-pixel.at)));
        pixel.paint(soil.sand(pixel.at), canvas.cover(shore));
        pixel.paint(colour_of(Ground::grass, soil, pixel.at),
                    ramp(-0.4, -0.9, shore + 0.15 * soil.fray(pixel.at)));
    }
}

} // namespace

void paint_ground(Canvas& canvas, const FeaturesInView& scene) {
    const Soil soil(canvas);
    canvas.each_in(canvas.view(),
                   [&](Pixel& pixel) { pixel.colour = colour_of(scene.ground(), soil, pixel.at); });
    if (scene.ground() == Ground::sea) {
        paint_islands(canvas, scene, soil);
    } else {
        paint_stray_stones(canvas, scene.ground());
    }
}

} // namespace sandtable::art
