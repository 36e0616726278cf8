#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art::aerial {

void paint_downs(Canvas& canvas, const FeaturesInView& scene) {
    constexpr double foot = 60;
    const double line = legible(canvas, 0.4, 0.5);
    for (const Shape* hill : scene.find(canvas.view(), {Terrain::hill})) {
        const Point size = hill->outline.bounds().size();
        const double slope_width = std::clamp(std::min(size.x, size.y) * 0.26, 10.0, 130.0);
        for (const auto& [pixel, distance, outward] :
             survey(canvas, hill->outline, std::max(slope_width, foot))) {
            const double climb = -distance / slope_width;
            const double light =
                ramp(foot, -0.15 * slope_width, distance) * ramp(1, 0.15, climb) * (sunlight(outward) - 0.2);
            // Higher ground is paler and drier, which tells a hill from a hollow.
            const Colour dry = blend(pixel->colour, rgb(0xdcd2a4), 0.14 * ramp(0, 1, climb));
            pixel->colour = light > 0 ? blend(dry, rgb(0xfff3c4), 0.24 * light) : dry * (1 + 0.2 * light);
            const double contours = 0.62 * canvas.stripe(std::abs(distance), line * 1.25) +
                                    0.42 * canvas.stripe(std::abs(distance + slope_width * 0.5), line);
            pixel->colour = blend(pixel->colour, rgb(0x74431f), contours);
        }
    }
}

} // namespace sandtable::art::aerial
