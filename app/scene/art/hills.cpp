#include "app/scene/art/layers.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

void paint_hill(Canvas& canvas, const Shape& hill, bool is_snowy) {
    const Point size = hill.outline.bounds().size();
    const double slope_width = std::clamp(std::min(size.x, size.y) * 0.24, 0.2, 2.8);
    const double line = std::max(0.022, std::min(0.12, 0.5 / canvas.scale()));
    const double bleaching = is_snowy ? 0 : 0.22 + 0.02 * hill.feature->level.value_or(1);
    const Texture folds = canvas.texture(Pattern::clouds, 21);
    for (const Sample& sample : survey(canvas, hill.outline, std::max(slope_width, 0.7))) {
        Pixel& pixel = *sample.pixel;
        const double climb = -sample.distance / slope_width;
        const double steepness = ramp(0.6, -0.3, sample.distance) * ramp(1, 0.15, climb);
        const double facing = sunlight(sample.outward);
        const double light =
            steepness * (facing - 0.45 * (1 - facing * facing)) * (1 + 0.09 * folds(pixel.at));

        // Higher ground is paler and drier, which tells a hill from a hollow.
        const Colour dry = pixel.colour * 0.5 + rgb(0x807852);
        pixel.colour = blend(pixel.colour, dry, bleaching * ramp(0, 1, climb));
        pixel.colour =
            light > 0 ? blend(pixel.colour, rgb(0xfff3c4), 0.27 * light) : pixel.colour * (1 + 0.33 * light);

        const double contours = 0.6 * canvas.stripe(std::abs(sample.distance), line * 1.3) +
                                0.3 * canvas.stripe(std::abs(sample.distance + slope_width * 0.36), line) +
                                0.25 * canvas.stripe(std::abs(sample.distance + slope_width * 0.72), line);
        pixel.colour = blend(pixel.colour, pixel.colour * Colour(0.6, 0.48, 0.38), contours);
    }
}

} // namespace

void paint_hills(Canvas& canvas, const FeaturesInView& scene) {
    for (const Shape* hill : scene.find(canvas.view(), {Terrain::hill})) {
        paint_hill(canvas, *hill, scene.ground() == Ground::snow);
    }
}

} // namespace sandtable::art
