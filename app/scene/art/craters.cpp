#include "app/scene/art/layers.hpp"
#include "app/scene/art/luck.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/surfaces.hpp"

namespace sandtable::art {
namespace {

struct Crater {
    Point centre{};
    double radius = 1;
};

/// The earth thrown out, in rays, and the outer slope of the lip.
void paint_spoil(Canvas& canvas, const Crater& crater, Colour earth) {
    const Soil soil(canvas);
    const Texture rays = canvas.texture(Pattern::clouds, 7);
    canvas.each_near(crater.centre, crater.radius * 1.9, [&](Pixel& pixel, Point offset, double out) {
        const Point outward = offset / (out + 1e-9);
        const double part = out / crater.radius;
        const double thrown = part + 0.13 * rays(crater.centre + outward) + 0.1 * soil.fray(pixel.at);
        const double light = 0.26 * sunlight(outward) * ramp(1.35, 0.9, part);
        pixel.paint(soil.dirt(pixel.at, earth) * (0.82 + 0.26 * ramp(1.4, 0.85, part) + light),
                    0.95 * ramp(1.6, 1, thrown) * ramp(1.9, 1.6, part));
    });
}

void paint_bowl(Canvas& canvas, const Crater& crater, const Palette& palette, bool flooded) {
    const Soil soil(canvas);
    const Texture lumps = canvas.texture(Pattern::clouds, 13);
    const double blur = 0.05 + 0.5 / (crater.radius * canvas.scale());
    canvas.each_near(crater.centre, crater.radius * 1.1, [&](Pixel& pixel, Point offset, double out) {
        const double rough =
            0.05 * soil.fray(pixel.at) + 0.035 * lumps(crater.centre + offset / crater.radius);
        const double part = out / crater.radius + rough;
        const double bowl = ramp(0.86 + blur, 0.86 - blur, part);
        const double light = -0.3 * sunlight(offset) / crater.radius;
        pixel.paint(soil.dirt(pixel.at, palette.earth) *
                        (0.6 + 0.42 * part + light +
                         0.05 * lumps(crater.centre + offset * (1.5 / (out + 0.2 * crater.radius)))),
                    bowl);
        if (flooded) {
            pixel.paint(blend(palette.deeps * 1.1, palette.earth * 0.6, ramp(0.1, 0.6, part)),
                        canvas.cover((part + rough - 0.48) * crater.radius));
        }
        const double from_light = glm::length(offset / crater.radius - shadow_offset(0.6)) + rough;
        pixel.shade(0.75 * bowl * ramp(0.72, 0.95, from_light));
    });
}

} // namespace

void paint_craters(Canvas& canvas, const FeaturesInView& scene) {
    const Palette& palette = palette_of(scene.ground());
    std::vector<Crater> craters;
    for (const Shape* shape : scene.find(canvas.view(), {Terrain::crater})) {
        for (const Point centre : shape->feature->points) {
            if (canvas.view().grown(2 * shape->half_width).contains(centre) && canvas.afford(100)) {
                craters.push_back({centre, shape->half_width});
            }
        }
    }
    for (const Crater& crater : craters) {
        paint_spoil(canvas, crater, palette.earth);
    }
    for (const Crater& crater : craters) {
        paint_bowl(canvas, crater, palette, scene.ground() == Ground::mud && Luck(crater.centre).chance(0.4));
    }
}

} // namespace sandtable::art
