#include "app/art/layers.hpp"
#include "app/art/survey.hpp"

namespace sandtable::art {
namespace {

void paint_hill(Canvas& canvas, const Shape& hill) {
    const Point size = hill.outline.bounds().size();
    const double slope_width = std::clamp(std::min(size.x, size.y) * 0.24, 0.2, 2.8);
    const double line = std::max(0.022, std::min(0.12, 0.5 / canvas.scale()));
    const double bleaching = 0.12 + 0.015 * hill.feature->level.value_or(1);
    const Texture folds = canvas.texture(Pattern::clouds, 21);
    for (const Sample& sample : survey(canvas, hill.outline, std::max(slope_width, 0.7))) {
        Pixel& pixel = *sample.pixel;
        const double climb = -sample.distance / slope_width;
        const double steepness = ramp(0.6, -0.3, sample.distance) * ramp(1, 0.15, climb);
        const double light = steepness * (sunlight(sample.outward) - 0.15) * (1 + 0.12 * folds(pixel.at));

        // Higher ground is paler and drier, which tells a hill from a hollow.
        const Colour dry = pixel.colour * 0.5 + rgb(0x857c55);
        pixel.colour = blend(pixel.colour, dry, bleaching * 1.6 * ramp(0, 1, climb));
        pixel.colour *= 1.0 + (light > 0 ? Colour(0.26, 0.23, 0.16) : Colour(0.3, 0.27, 0.2)) * light;

        const double contours = 0.5 * canvas.stripe(std::abs(sample.distance), line * 1.3) +
                                0.2 * canvas.stripe(std::abs(sample.distance + slope_width * 0.36), line) +
                                0.16 * canvas.stripe(std::abs(sample.distance + slope_width * 0.72), line);
        pixel.colour = blend(pixel.colour, pixel.colour * Colour(0.6, 0.48, 0.38), contours);
    }
}

} // namespace

void paint_hills(Canvas& canvas, const Scene& scene) {
    for (const Shape* hill : scene.find(canvas.view(), {Terrain::hill})) {
        paint_hill(canvas, *hill);
    }
}

} // namespace sandtable::art
