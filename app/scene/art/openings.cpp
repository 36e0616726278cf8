#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/solids.hpp"

namespace sandtable::art {
namespace {

constexpr Colour frame = rgb(0x39322a);
constexpr Colour darkness = rgb(0x40372e);
constexpr Colour door_paint = rgb(0x9c7046);

/// One door or window in its wall.
struct Opening {
    /// The outside is on its left.
    Leg leg;
    double half_width = 0;
    /// A ruin has lost its glass and its open doors.
    bool ruined = false;
};

void paint_framed(Canvas& canvas, const Block& block, Colour colour) {
    paint_block(canvas, {block.centre, block.direction, block.half + 0.022}, frame);
    paint_block(canvas, block, colour);
}

void paint_window(Canvas& canvas, const Opening& window, const Palette& palette) {
    const Leg& leg = window.leg;
    paint_framed(canvas, block_on(leg, window.half_width + 0.02),
                 palette.masonry * (window.ruined ? 0.9 : 1.04));
    for (const double part : {0.275, 0.725}) {
        const Point half{leg.length * 0.2, window.half_width * 0.72};
        paint_block(canvas, {leg.at(leg.length * part), leg.direction, half},
                    window.ruined ? darkness : rgb(0x4f6b78));
    }
}

void paint_open_leaves(Canvas& canvas, const Leg& leg) {
    const Point out = -right_of(leg.direction);
    const double length = std::min(leg.length * 0.48, 1.0);
    for (const Leg& leaf : {Leg{leg.from, out * 0.96 - leg.direction * 0.28, length},
                            Leg{leg.end(), out * 0.96 + leg.direction * 0.28, length}}) {
        cast_wall_shadow(canvas, leaf, 0.04, 0.35);
        paint_framed(canvas, block_on(leaf, 0.055), door_paint);
    }
}

void paint_door(Canvas& canvas, const Opening& door, bool closed, const Palette& palette) {
    const Leg& leg = door.leg;
    const double half = door.half_width;
    const Point step = leg.middle() - right_of(leg.direction) * half;
    paint_block(canvas, {step, leg.direction, {leg.length / 2, half * 2.4}, 0.04}, palette.stone);
    if (closed) {
        paint_framed(canvas, block_on(leg, half), door_paint);
    } else if (door.ruined) {
        paint_block(canvas, block_on(leg, half * 1.5), palette.earth * 0.85);
    } else {
        paint_block(canvas, block_on(leg, half * 1.3), darkness);
        paint_open_leaves(canvas, leg);
    }
    for (const Point jamb : {leg.from, leg.end()}) {
        paint_framed(canvas, {jamb, leg.direction, {0.08, half + 0.06}}, palette.masonry);
    }
}

/// Looks on both sides of the leg for the house that it belongs to.
Opening fitted(Canvas& canvas, const FeaturesInView& scene, const Leg& leg, double half_width) {
    const Point middle = leg.middle();
    for (const Shape* house : scene.find({middle, middle}, {Terrain::building, Terrain::ruin})) {
        for (const Leg& way : {leg, Leg{leg.end(), -leg.direction, leg.length}}) {
            if (canvas.afford(static_cast<std::int64_t>(house->outline.legs().size())) &&
                house->outline.distance_to(middle + right_of(way.direction) * 0.2) < 0) {
                return {way, half_width, house->kind == Terrain::ruin};
            }
        }
    }
    return {leg, half_width};
}

} // namespace

void paint_openings(Canvas& canvas, const FeaturesInView& scene) {
    const Palette& palette = palette_of(scene.ground());
    for (const Shape* shape : scene.find(canvas.view(), {Terrain::door, Terrain::window})) {
        const Box around = canvas.view().grown(3 * shape->half_width + 1.5);
        for (const Leg& leg : shape->outline.legs()) {
            if (!box_between(leg.from, leg.end()).overlaps(around) || !canvas.afford(2000)) {
                continue;
            }
            const Opening opening = fitted(canvas, scene, leg, shape->half_width);
            if (shape->kind == Terrain::window) {
                paint_window(canvas, opening, palette);
            } else {
                paint_door(canvas, opening, shape->feature->closed.value_or(false), palette);
            }
        }
    }
}

} // namespace sandtable::art
