#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art::aerial {
namespace {

/// Brick dust, which runs the houses of a village into one stain.
void paint_dust(Canvas& canvas, const Outline& house) {
    const Texture drift = canvas.texture(Pattern::clouds, 130);
    for (const auto& [pixel, distance, outward] : survey(canvas, house, 30)) {
        pixel->paint(rgb(0xbb9a7e),
                     0.62 * ramp(22, 0, distance + 4 * drift(pixel->at)) * ramp(30, 22, distance));
    }
}

void paint_heap(Canvas& canvas, const Outline& house) {
    const Texture lumps = canvas.texture(Pattern::clouds, 70);
    const Texture bricks = canvas.texture(Pattern::pebbles, 75);
    const Colour brick = blend(rgb(0x9c553d), rgb(0xb87354), Luck(house.bounds().min).next());
    const double blur = 1.5 + 0.4 / canvas.scale();
    for (const auto& [pixel, distance, outward] : survey(canvas, house, 12)) {
        const double lump = lumps(pixel->at);
        const double piece = bricks(pixel->at);
        const Colour colour = blend(brick, rgb(0xd8c6ac), 0.7 * ramp(0, 1.8, lump + 0.4 * piece));
        pixel->shade(0.7 * ramp(8, 2, distance) * ramp(-1, 1, distance) * saturate(-sunlight(outward)));
        pixel->paint(colour * (1 + 0.1 * piece + 0.05 * lump - 0.2 * ramp(0, -5, distance)),
                     ramp(blur, -blur, distance - 1.5 + 1.6 * lump + piece));
    }
}

void paint_shell_of(Canvas& canvas, const Outline& house) {
    auto walls = pieces_of(canvas, house, 4, 8);
    std::erase_if(walls, [](const Leg& wall) { return Luck(wall.from).chance(0.35); });
    const double strength = canvas.detail(4);
    for (const Leg& wall : walls) {
        const Point cast = shadow_offset(Luck(wall.end()).between(2, 6));
        canvas.each_near(wall.middle(), 8, [&](Pixel& pixel, Point, double) {
            for (const double part : {0.25, 0.5, 0.75, 1.0}) {
                pixel.shade(strength *
                            canvas.cover(glm::length(wall.offset_to(pixel.at - cast * part)) - 0.65));
            }
        });
    }
    for (const Leg& wall : walls) {
        canvas.each_near(wall.middle(), 5, [&](Pixel& pixel, Point, double) {
            pixel.paint(rgb(0xe2c4a6), strength * canvas.stripe(glm::length(wall.offset_to(pixel.at)), 0.55));
        });
    }
}

} // namespace

void paint_rubble(Canvas& canvas, const FeaturesInView& scene) {
    const auto ruins = scene.find(canvas.view(), {Terrain::ruin});
    for (const auto paint : {paint_dust, paint_heap, paint_shell_of}) {
        for (const Shape* ruin : ruins) {
            paint(canvas, ruin->outline);
        }
    }
}

} // namespace sandtable::art::aerial
