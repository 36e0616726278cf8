#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/stonework.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

#include <array>

namespace sandtable::art {
namespace {

/// The centre lines of the bridges that carry a way over a stream.
std::vector<Leg> spans_of(Canvas& canvas, const Shape& way, const Shape& stream) {
    std::vector<Leg> spans;
    for (const Leg& over : way.outline.legs()) {
        if (!canvas.afford(static_cast<std::int64_t>(stream.outline.legs().size()))) {
            break;
        }
        for (const Leg& under : stream.outline.legs()) {
            const auto part = crossing({over.from, over.end()}, {under.from, under.end()});
            if (!part) {
                continue;
            }
            const Point middle = over.at(*part * over.length);
            // A skew bridge must be longer for both its sides to reach the banks.
            const Point skew = glm::abs(in_frame(under.direction, over.direction));
            const double half =
                (stream.half_width + std::min(way.half_width * skew.x, 1.5)) / std::max(skew.y, 0.6) + 0.6;
            if (spans.empty() || glm::length(spans.back().middle() - middle) > half) {
                spans.push_back({middle - over.direction * half, over.direction, 2 * half});
            }
        }
    }
    return spans;
}

std::array<Leg, 2> sides_of(const Leg& span, double half_width) {
    const Point aside = right_of(span.direction) * half_width;
    return {Leg{span.from - aside, span.direction, span.length},
            Leg{span.from + aside, span.direction, span.length}};
}

Outline line_of(const Leg& leg) {
    return {std::array{leg.from, leg.end()}, false};
}

void paint_stone_bridge(Canvas& canvas, const Leg& span, double half_width, const Palette& palette) {
    const auto sides = sides_of(span, half_width);
    const std::array corners{sides[0].from, sides[0].end(), sides[1].end(), sides[1].from};
    const Outline deck(corners, true);
    const Courses setts{.size = {0.36, 0.24}, .variety = 0.07};
    for (const Sample& sample : survey(canvas, deck, 0)) {
        const Point local = in_frame(span.direction, sample.pixel->at - span.middle());
        const double hump = 0.26 * local.x / span.length * sunlight(span.direction);
        const double tone = setts.tone(canvas, {local.y, local.x}) + hump;
        sample.pixel->paint(blend(palette.stone, palette.road, 0.6) * tone,
                            canvas.cover(sample.distance) *
                                ramp(0, 0.4, span.length / 2 - std::abs(local.x)));
    }
    for (const Leg& side : sides) {
        cast_wall_shadow(canvas, side, 0.17, 0.4);
        paint_coped_wall(canvas, line_of(side), 0.17, palette.masonry);
    }
}

void paint_timber_bridge(Canvas& canvas, const Leg& span, double half_width) {
    paint_block(canvas, block_on(span, half_width * 0.9), timber * 0.6);
    for (const Leg& plank : pieces_of(canvas, line_of(span), 0.3, half_width * 1.2)) {
        Luck luck(plank.from);
        Block block = block_on(plank, half_width * luck.between(0.98, 1.08));
        block.half.x *= 0.9;
        paint_block(canvas, block, timber * luck.between(1, 1.28));
    }
    for (const Leg& side : sides_of(span, half_width * 0.9)) {
        cast_wall_shadow(canvas, side, 0.05, 0.2);
        paint_block(canvas, block_on(side, 0.07), timber * 0.85);
        for (const Point post : {side.from, side.middle(), side.end()}) {
            paint_block(canvas, {post, span.direction, {0.11, 0.11}}, timber * 1.1);
        }
    }
}

void paint_bridge(Canvas& canvas, const Leg& span, const Shape& way, const Palette& palette) {
    for (const Leg& side : sides_of(span, way.half_width)) {
        cast_wall_shadow(canvas, {side.at(0.5), side.direction, side.length - 1}, 0.1, 0.9);
    }
    if (way.kind == Terrain::road) {
        paint_stone_bridge(canvas, span, way.half_width, palette);
    } else {
        paint_timber_bridge(canvas, span, way.half_width);
    }
}

} // namespace

void paint_bridges(Canvas& canvas, const FeaturesInView& scene) {
    const auto ways = scene.find(canvas.view(), {Terrain::road, Terrain::track});
    for (const Shape* stream : scene.find(canvas.view(), {Terrain::stream})) {
        for (const Shape* way : ways) {
            if (!canvas.afford(1)) {
                return;
            }
            for (const Leg& span : spans_of(canvas, *way, *stream)) {
                paint_bridge(canvas, span, *way, palette_of(scene.ground()));
            }
        }
    }
}

} // namespace sandtable::art
