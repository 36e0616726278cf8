#include "app/scene/art/aerial/layers.hpp"

namespace sandtable::art::aerial {
namespace {

void paint_chalk_lip(Canvas& canvas, Point centre, double radius) {
    const Texture rays = canvas.texture(Pattern::clouds, radius * 7);
    const Texture lumps = canvas.texture(Pattern::pebbles, 130);
    canvas.each_near(centre, radius * 2.2, [&](Pixel& pixel, Point offset, double out) {
        const Point outward = offset / (out + 1e-9);
        const double part = out / radius;
        const double lump = lumps(pixel.at);
        const double thrown = part + 0.15 * rays(centre + outward * radius) + 0.06 * lump;
        const double light = 0.13 * (sunlight(outward) - 0.6) * ramp(1.5, 1, part);
        pixel.paint(chalk * (0.97 + light + 0.03 * lump), ramp(1.9, 0.95, thrown) * ramp(2.2, 1.8, part));
    });
}

void paint_chalk_bowl(Canvas& canvas, Point centre, double radius) {
    const Texture gullies = canvas.texture(Pattern::clouds, radius * 6);
    canvas.each_near(centre, radius * 1.1, [&](Pixel& pixel, Point offset, double out) {
        const double gully = gullies(centre + offset * (radius / (out + 0.15 * radius)));
        const double part = out / radius + 0.025 * gully;
        const double bowl = canvas.cover((part - 0.92) * radius);
        const Colour side = blend(rgb(0x6d614d), rgb(0xcdc3aa), ramp(0, 0.85, part));
        pixel.paint(side * (1 + 0.05 * gully - 0.2 * sunlight(offset) / radius), bowl);
        pixel.colour *=
            1.0 -
            Colour(0.42, 0.44, 0.47) *
                (bowl * ramp(0.72, 0.95, glm::length(offset / radius - shadow_offset(0.85)) + 0.04 * gully));
    });
}

} // namespace

void paint_mine_craters(Canvas& canvas, const FeaturesInView& scene) {
    const auto craters = scene.find(canvas.view(), {Terrain::crater});
    for (const auto paint : {paint_chalk_lip, paint_chalk_bowl}) {
        for (const Shape* crater : craters) {
            for (const Point centre : crater->feature->points) {
                paint(canvas, centre, std::max(crater->half_width, 3.0));
            }
        }
    }
}

} // namespace sandtable::art::aerial
