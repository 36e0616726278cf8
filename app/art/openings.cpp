#include "app/art/layers.hpp"
#include "app/art/palette.hpp"
#include "app/art/solids.hpp"

namespace sandtable::art {
namespace {

constexpr Colour frame = rgb(0x2f2923);
constexpr Colour door_paint = rgb(0xa8703c);

void paint_window(Canvas& canvas, const Leg& leg, double half_width) {
    const Block sill = block_on(leg, half_width + 0.04);
    paint_block(canvas, {sill.centre, sill.direction, sill.half + 0.035}, frame);
    paint_block(canvas, sill, rgb(0xe9e4d4));
    for (const double part : {0.27, 0.73}) {
        const Point half{leg.length * 0.19, half_width * 0.72};
        paint_block(canvas, {leg.at(leg.length * part), leg.direction, half}, rgb(0x55798c));
    }
}

void paint_leaf(Canvas& canvas, const Leg& leaf, double half_width) {
    paint_block(canvas, block_on(leaf, half_width + 0.03), frame);
    paint_block(canvas, block_on(leaf, half_width), door_paint);
}

/// The outside is on the left of the leg.
void paint_door(Canvas& canvas, const Leg& leg, const Shape& door, const Palette& palette) {
    const double half = door.half_width;
    const Point out = -right_of(leg.direction);
    paint_block(canvas, {leg.middle() + out * half, leg.direction, {leg.length / 2, half * 2}, 0.04},
                blend(palette.masonry, palette.stone, 0.4));
    if (door.feature->closed.value_or(false)) {
        paint_leaf(canvas, leg, half * 0.85);
    } else {
        paint_block(canvas, block_on(leg, half * 1.3), rgb(0x453a30));
        const double length = std::min(leg.length * 0.45, 1.0);
        for (const Leg& leaf : {Leg{leg.from, out * 0.96 + leg.direction * 0.28, length},
                                Leg{leg.end(), out * 0.96 - leg.direction * 0.28, length}}) {
            cast_wall_shadow(canvas, leaf, 0.04, 0.35);
            paint_leaf(canvas, leaf, 0.055);
        }
    }
    for (const Point jamb : {leg.from, leg.end()}) {
        paint_block(canvas, {jamb, leg.direction, {0.11, half + 0.09}}, frame);
        paint_block(canvas, {jamb, leg.direction, {0.08, half + 0.06}}, palette.masonry * 1.08);
    }
}

/// Turns a door's leg about if need be, so that it opens away from the house.
Leg facing_out(Canvas& canvas, const Scene& scene, const Leg& leg) {
    const Point left = leg.middle() - right_of(leg.direction) * 0.2;
    for (const Shape* house : scene.find({left, left}, {Terrain::building, Terrain::ruin})) {
        const auto cost = static_cast<std::int64_t>(house->outline.legs().size());
        if (canvas.afford(cost) && house->outline.distance_to(left) < 0) {
            return {leg.end(), -leg.direction, leg.length};
        }
    }
    return leg;
}

} // namespace

void paint_openings(Canvas& canvas, const Scene& scene) {
    for (const Shape* opening : scene.find(canvas.view(), {Terrain::door, Terrain::window})) {
        const Box around = canvas.view().grown(3 * opening->half_width + 1.5);
        for (const Leg& leg : opening->outline.legs()) {
            if (!box_between(leg.from, leg.end()).overlaps(around) || !canvas.afford(2000)) {
                continue;
            }
            if (opening->kind == Terrain::window) {
                paint_window(canvas, leg, opening->half_width);
            } else {
                paint_door(canvas, facing_out(canvas, scene, leg), *opening, palette_of(scene.ground()));
            }
        }
    }
}

} // namespace sandtable::art
