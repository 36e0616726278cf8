#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art::aerial {
namespace {

/// The share of the trees that are down to stumps at a level of shelling.
double shattered(double level) {
    return 0.95 * ramp(0.25, 0.85, level);
}

void paint_crown(Canvas& canvas, const Texture& leaves, Point centre, double radius, Colour sunny) {
    const double blur = 1 + 0.5 / canvas.scale();
    canvas.each_near(centre + shadow_offset(radius * 1.2), radius + 1, [&](Pixel& pixel, Point, double out) {
        pixel.shade(0.8 * ramp(blur, -blur, out - radius));
    });
    canvas.each_near(centre, radius * 1.3, [&](Pixel& pixel, Point offset, double out) {
        const double leaf = leaves(pixel.at + centre * 3.0);
        const double part = out / radius;
        const double light = 0.62 + 0.36 * sunlight(offset) / radius - 0.2 * part * part + 0.11 * leaf;
        pixel.paint(blend(rgb(0x213320), sunny, light), canvas.cover(out - radius * (1 + 0.1 * leaf)));
    });
}

/// Tapers to a splinter at its far end.
void paint_trunk(Canvas& canvas, const Leg& trunk, double radius, Colour colour) {
    canvas.each_in(
        box_between(trunk.from, trunk.end()).grown(radius + 1 / canvas.scale()), [&](Pixel& pixel) {
            const double along = saturate(glm::dot(pixel.at - trunk.from, trunk.direction) / trunk.length);
            pixel.paint(colour, 0.75 * canvas.stripe(glm::length(trunk.offset_to(pixel.at)),
                                                     radius * (1 - 0.8 * along)));
        });
}

/// From above, a stump is mostly its shadow.
void paint_stump(Canvas& canvas, Point at, Luck& luck) {
    if (luck.chance(0.4)) {
        paint_trunk(canvas, {at + luck.jitter(3), luck.direction(), luck.between(4, 11)}, 0.6, rgb(0xa3957a));
    }
    const double girth = luck.between(0.7, 1.2);
    const Point lean = luck.jitter(1.6);
    const Leg shadow = leg_between(at, at + lean + shadow_offset(luck.between(5, 18)));
    paint_trunk(canvas, shadow, girth, rgb(0x221f19));
    if (luck.chance(0.5)) {
        const Point bough = glm::normalize(shadow.direction + luck.jitter(0.6));
        paint_trunk(canvas, {shadow.at(shadow.length * 0.45), bough, 4}, girth * 0.5, rgb(0x221f19));
    }
    paint_trunk(canvas, {at, luck.direction(), 1.2}, girth, rgb(0xc4b594));
}

} // namespace

void paint_wood_floors(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling) {
    const Texture thickets = canvas.texture(Pattern::clouds, 140);
    const Texture brush = canvas.texture(Pattern::blades, 70);
    const double blur = 2 + 0.5 / canvas.scale();
    for (const Shape* wood : scene.find(canvas.view(), {Terrain::woods})) {
        for (const auto& [pixel, distance, outward] : survey(canvas, wood->outline, 10)) {
            const double tangle = 0.7 * (thickets(pixel->at) + brush(pixel->at));
            const Colour floor = blend(rgb(0x34472b), rgb(0x625c41), shattered(shelling(pixel->at)));
            pixel->paint(floor * (1 + 0.1 * tangle), 0.95 * ramp(blur, -blur, distance + 1.5 * tangle));
        }
    }
}

void paint_woods(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling) {
    const Texture leaves = canvas.texture(Pattern::leaves, 75);
    const auto rides = scene.find(canvas.view(), {Terrain::road, Terrain::track});
    const auto on_a_ride = [&](Point at) {
        return std::ranges::any_of(rides, [&](const Shape* ride) {
            const double reach = ride->half_width + 5;
            return ride->outline.bounds().grown(reach).contains(at) &&
                   canvas.afford(static_cast<std::int64_t>(ride->outline.legs().size())) &&
                   ride->outline.distance_to(at) < reach;
        });
    };
    for (const Shape* wood : scene.find(canvas.view(), {Terrain::woods})) {
        for (const Point at : scatter(canvas, wood->outline, {.spacing = 11, .reach = 18, .inset = 1})) {
            if (on_a_ride(at)) {
                continue;
            }
            Luck luck(at);
            const double ruin = shattered(shelling(at));
            if (luck.chance(ruin)) {
                paint_stump(canvas, at, luck);
                continue;
            }
            const Colour green = blend(rgb(0x62874a), rgb(0x97ab58), luck.next() * luck.next() * 1.6);
            paint_crown(canvas, leaves, at, luck.between(5.5, 9) * (1 - 0.35 * ruin),
                        blend(green, rgb(0x8f8a52), ruin));
        }
    }
}

} // namespace sandtable::art::aerial
