#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

constexpr double post_height = 0.7;

void paint_fence(Canvas& canvas, const Shape& fence) {
    const double half = fence.half_width;
    const auto panels = pieces_of(canvas, fence.outline, 1.2, 2 * half + 0.8);
    for (const Leg& panel : panels) {
        for (const double rail : {0.3, 0.6}) {
            cast_rod_shadow(canvas, panel.from + shadow_offset(rail), panel.end() + shadow_offset(rail),
                            0.03);
        }
        for (const Point post : {panel.from, panel.end()}) {
            cast_rod_shadow(canvas, post, post + shadow_offset(post_height), half);
        }
    }
    for (const Leg& panel : panels) {
        paint_rod(canvas, panel, half + 0.015, timber * 0.5);
        paint_rod(canvas, panel, half * 0.85, rgb(0xb9a27c) * Luck(panel.from).between(0.88, 1.08));
    }
    for (const Leg& panel : panels) {
        for (const Point post : {panel.from, panel.end()}) {
            paint_block(canvas, {post, panel.direction, Point(half + 0.035), 0.03}, timber * 0.9);
        }
    }
}

/// One turn of a coil, which from above is a leaning ellipse.
void paint_coil(Canvas& canvas, const Leg& piece, double half_width) {
    Luck luck(piece.from);
    const Point centre = piece.middle() + luck.jitter(half_width * 0.12);
    const Point lean = glm::normalize(piece.direction + right_of(piece.direction) * luck.between(0.05, 0.5));
    const Point radii = Point(0.48, 0.85) * half_width * luck.between(0.85, 1.1);
    const auto strand = [&](Point offset) {
        const Point unit = in_frame(lean, offset) / radii;
        const double out = glm::length(unit);
        return canvas.stripe(std::abs(out - 1) * (out + 1e-9) / (glm::length(unit / radii) + 1e-9), 0.014);
    };
    canvas.each_near(centre + shadow_offset(0.15), radii.y + 0.02,
                     [&](Pixel& pixel, Point offset, double) { pixel.shade(0.8 * strand(offset)); });
    canvas.each_near(centre, radii.y + 0.02, [&](Pixel& pixel, Point offset, double) {
        const double glint = ramp(0.1, 0.8, sunlight(offset) / radii.y);
        pixel.paint(blend(rgb(0x2e2c2b), rgb(0xc4c6c2), glint), strand(offset));
    });
}

void paint_wire(Canvas& canvas, const Shape& wire) {
    const double half = wire.half_width;
    // The rusty ground beneath shows the belt when its strands are too fine to see.
    for (const Sample& sample : survey(canvas, wire.outline, half * 1.2)) {
        sample.pixel->paint(rgb(0x453c34), 0.3 * ramp(half * 1.2, half * 0.6, sample.distance));
    }
    for (const Leg& piece : pieces_of(canvas, wire.outline, half * 0.42, half * 1.5 + 0.2)) {
        paint_coil(canvas, piece, half);
    }
    for (const Leg& bay : pieces_of(canvas, wire.outline, half * 2.6, half * 1.5 + 0.3)) {
        const Point aside = right_of(bay.direction) * half;
        for (const double side : {-1, 1}) {
            const Point strand = aside * (side * 0.5);
            paint_rod(canvas, leg_between(bay.from + strand, bay.end() - strand), 0.011, rgb(0x3a3634));
            const Point arm = aside * 0.9 + bay.direction * (side * std::min(half * 0.45, bay.length / 2));
            const Point foot = bay.middle() - arm;
            cast_rod_shadow(canvas, foot, bay.middle() + arm + shadow_offset(0.35), half * 0.08);
            paint_rod(canvas, leg_between(foot, bay.middle() + arm), half * 0.08, timber * 0.85);
        }
    }
}

} // namespace

void paint_fences(Canvas& canvas, const FeaturesInView& scene) {
    for (const Shape* shape : scene.find(canvas.view(), {Terrain::fence, Terrain::wire})) {
        if (shape->kind == Terrain::fence) {
            paint_fence(canvas, *shape);
        } else {
            paint_wire(canvas, *shape);
        }
    }
}

} // namespace sandtable::art
