#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {

void paint_water(Canvas& canvas, const FeaturesInView& scene) {
    Network network(canvas, 1, 0.8);
    for (const Shape* shape : scene.find(canvas.view(), {Terrain::stream, Terrain::water})) {
        network.add(shape->outline, shape->half_width);
    }
    const Palette& palette = palette_of(scene.ground());
    const Soil soil(canvas);
    const Texture swell = canvas.texture(Pattern::swell, 15);
    const Texture ripples = canvas.texture(Pattern::swell, 1.9);
    const Texture shingle = canvas.texture(Pattern::pebbles, 6.3);
    for (const Sample& sample : network.samples()) {
        Pixel& pixel = *sample.pixel;
        const double wander = swell(pixel.at);
        const double fray = soil.fray(pixel.at);
        const double shore = sample.distance + 0.1 + 0.06 * wander + 0.02 * fray;
        const double stones = shingle(pixel.at);

        // The bank falls towards the water, so the one nearer the sun is the one in shade.
        const double facing = -sunlight(sample.outward);
        pixel.paint(pixel.colour * Colour(0.78, 0.86, 0.76), 0.7 * ramp(0.9, 0.3, shore + 0.15 * fray));
        const Colour bank = blend(palette.earth * 0.75, blend(palette.track, palette.stone, 0.5), shore * 3);
        pixel.paint(bank * (1 + 0.14 * facing + 0.09 * stones),
                    ramp(0.36, 0.16, shore + 0.13 * fray + 0.08 * swell(-pixel.at)));

        if (const double wet = canvas.cover(shore); wet > 0) {
            const double depth = ramp(0.15, -1.1, shore);
            const double ripple = ripples({pixel.at.x * 0.4, pixel.at.y + 0.12 * wander});
            Colour colour = blend(palette.shallows * (1 + 0.06 * stones), palette.deeps, depth);
            colour *= 1 + 0.022 * ripple + 0.02 * wander;
            const double glint = 0.15 * ramp(1.1, 2.2, ripple + 0.3 * wander) + 0.22 * ramp(-0.07, 0, shore);
            pixel.paint(blend(colour, rgb(0xc5d6d2), glint), wet);
            pixel.shade(0.55 * wet * ramp(-0.4, -0.05, shore) * saturate(-facing));
        }
    }
}

} // namespace sandtable::art
