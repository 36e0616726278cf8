#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art::aerial {
namespace {

struct Metalling {
    Terrain kind = Terrain::road;
    Colour colour{};
    /// The least half width, in pixels.
    double thinnest = 1;
    double rut_depth = 0;
};

void paint_highways(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling,
                    const Metalling& metalling) {
    const double verge = legible(canvas, 2.5, 1.1);
    Network network(canvas, verge + 2, 4);
    for (const Shape* way : scene.find(canvas.view(), {metalling.kind})) {
        network.add(way->outline, legible(canvas, way->half_width, metalling.thinnest));
    }
    const Texture wear = canvas.texture(Pattern::clouds, 170);
    const double ruts = metalling.rut_depth * canvas.detail(2);
    for (const auto& [pixel, distance, outward] : network.samples()) {
        const double worn = wear(pixel->at);
        const double edge = distance + 0.3 * worn;
        // Near the front a road is all but lost.
        const double left = 1 - 0.62 * ramp(0.55, 1.1, shelling(pixel->at) + 0.1 * worn);
        pixel->paint(rgb(0x555536), 0.5 * left * ramp(verge, verge * 0.2, edge));
        const double rut = ruts * ramp(0.8, 0.1, std::abs(edge + 1.5));
        pixel->paint(metalling.colour * (1 + 0.025 * worn - rut), left * canvas.cover(edge));
    }
}

} // namespace

void paint_roads(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling) {
    paint_highways(canvas, scene, shelling, {Terrain::track, rgb(0xbba97e), 0.65, 0.14});
    paint_highways(canvas, scene, shelling, {Terrain::road, rgb(0xd0c3a1), 1.25, 0.07});
}

} // namespace sandtable::art::aerial
