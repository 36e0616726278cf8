#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/stonework.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

constexpr double wall_half_width = 0.17;

/// How much of the wall still stands at a place, from 0 to 1. Rubble is heaped where little does.
double standing(Point at) {
    // A fixed scale keeps the damage the same at every zoom.
    static const Texture damage(Pattern::swell, 21, 8);
    return ramp(-1, 0.9, damage(at));
}

void paint_floor(Canvas& canvas, const Outline& outline, const Palette& palette) {
    const Soil soil(canvas);
    const Leg& baseline = outline.longest_leg();
    const Courses flags{.size = {0.8, 0.55}, .joint_darkness = 0.35, .variety = 0.08};
    for (const auto& [pixel, distance, outward] : survey(canvas, outline, 1.2)) {
        const Point at = pixel->at;
        const double tone = flags.tone(canvas, in_frame(baseline.direction, at - baseline.from));
        pixel->paint(soil.dirt(at, blend(palette.stone, palette.earth, 0.5)) * tone, canvas.cover(distance));
        const double dust = ramp(1.1, 0, distance + 0.25 * soil.fray(at)) * ramp(1.2, 0.9, distance);
        pixel->paint(soil.dirt(at, palette.masonry * 0.76), dust * 0.85 * (1 - standing(at)));
    }
}

void paint_debris(Canvas& canvas, const Outline& outline, const Palette& palette) {
    for (const Point at : scatter(canvas, outline, {.spacing = 1.7, .reach = 1.4, .inset = 0.9})) {
        if (Luck luck(at); luck.chance(0.55)) {
            const Point arm = luck.direction() * 0.85;
            cast_rod_shadow(canvas, at - arm * 0.9, at + arm * 0.9 + shadow_offset(0.35), 0.07);
            paint_block(canvas, block_on(leg_between(at - arm, at + arm), 0.07),
                        timber * luck.between(0.45, 0.8));
        }
    }
    for (const Point at : scatter(canvas, outline, {.spacing = 0.26, .reach = 0.4, .inset = -0.6})) {
        Luck luck(at);
        const double heap = (1.1 - standing(at)) * ramp(1.5, 0.1, std::abs(outline.distance_to(at)));
        if (luck.chance(0.06 + 1.3 * heap)) {
            const Colour colour = luck.chance(0.2) ? rgb(0x96735f) : palette.masonry * luck.between(0.7, 1);
            paint_boulder(canvas, at, luck.between(0.05, 0.11 + 0.09 * heap), colour);
        }
    }
}

void paint_broken_walls(Canvas& canvas, const Outline& outline, const Palette& palette) {
    const auto stones = pieces_of(canvas, outline, 0.45, 1.6);
    for (const Leg& stone : stones) {
        cast_wall_shadow(canvas, stone, wall_half_width, 0.2 + 1.4 * standing(stone.middle()));
    }
    paint_footing(canvas, outline, wall_half_width, palette.masonry * 0.9);
    for (const Leg& stone : stones) {
        Luck luck(stone.from);
        const double height = standing(stone.middle());
        Block block = block_on(stone, wall_half_width, 0.04);
        block.direction = glm::normalize(block.direction + luck.jitter(0.22 * (1 - height)));
        paint_block(canvas, block, palette.masonry * (luck.between(0.7, 0.82) + 0.26 * height));
    }
}

} // namespace

void paint_ruins(Canvas& canvas, const FeaturesInView& scene) {
    const auto ruins = scene.find(canvas.view(), {Terrain::ruin});
    for (const auto paint : {paint_floor, paint_debris, paint_broken_walls}) {
        for (const Shape* ruin : ruins) {
            paint(canvas, ruin->outline, palette_of(scene.ground()));
        }
    }
}

} // namespace sandtable::art
