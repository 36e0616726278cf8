#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

struct Surfacing {
    Colour colour{};
    /// From the edge to the middle of a rut. Ruts follow the edge, and so swing round at a junction.
    double rut_inset = 0;
    double rut_depth = 0;
    /// How much the ground grows back between the ruts and at the edge.
    double overgrowth = 0;
};

void paint_ways(Canvas& canvas, const std::vector<const Shape*>& ways, const Surfacing& surfacing) {
    Network network(canvas, 0.7, 1);
    for (const Shape* way : ways) {
        network.add(way->outline, way->half_width);
    }
    const Soil soil(canvas);
    const Texture swell = canvas.texture(Pattern::swell, 23);
    const Texture streaks = canvas.texture(Pattern::clouds, 11);
    for (const Sample& sample : network.samples()) {
        Pixel& pixel = *sample.pixel;
        const double fray = soil.fray(pixel.at);
        const double wander = swell(pixel.at);
        const double edge = sample.distance + (0.09 + 0.08 * surfacing.overgrowth) * fray + 0.03 * wander;
        if (edge > 0.5) {
            continue;
        }
        pixel.paint(surfacing.colour * 0.72, 0.4 * ramp(0.5, -0.05, edge));

        const double from_rut = sample.distance + surfacing.rut_inset + 0.035 * wander + 0.02 * fray;
        const double rut = ramp(0.22, 0.03, std::abs(from_rut)) * (0.8 + 0.22 * wander);
        const double rut_wall = -from_rut * 8 * sunlight(sample.outward);
        const double streak = streaks(pixel.at * 0.16 + Point(sample.distance * 1.7, 0));
        const double tone =
            1 + 0.028 * streak + surfacing.rut_depth * rut * (rut_wall - 1) - 0.1 * ramp(-0.45, 0, edge);
        const double crown = ramp(-0.2, -0.48, from_rut + 0.14 * fray) * ramp(-0.85, -0.55, from_rut);
        const double blur = 0.07 + 0.5 / canvas.scale();
        pixel.paint(soil.dirt(pixel.at, surfacing.colour) * tone,
                    ramp(blur, -blur, edge) * (1 - 0.7 * surfacing.overgrowth * crown));
    }
}

} // namespace

void paint_roads(Canvas& canvas, const FeaturesInView& scene) {
    const Palette& palette = palette_of(scene.ground());
    paint_ways(canvas, scene.find(canvas.view(), {Terrain::track}),
               {.colour = palette.track, .rut_inset = 0.5, .rut_depth = 0.16, .overgrowth = 1});
    paint_ways(canvas, scene.find(canvas.view(), {Terrain::road}),
               {.colour = palette.road, .rut_inset = 0.85, .rut_depth = 0.1});
}

} // namespace sandtable::art
