#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

/// A stretch of the ditch itself, which weaves within the trench's width.
struct Cut {
    Outline line;
    double half_width = 0;
};

/// One fire bay and one traverse, beginning and ending on the trench's line.
Outline crenel(const Leg& piece, double swing) {
    const Point aside = right_of(piece.direction) * std::min(swing, piece.length * 0.16);
    const Point middle = piece.middle();
    return {Polygon{piece.from, piece.from + aside, middle + aside, middle - aside, piece.end() - aside,
                    piece.end()},
            false};
}

/// One swing to each side, beginning and ending on the trench's line.
Outline dog_leg(const Leg& piece, double swing) {
    const Point aside = right_of(piece.direction) * std::min(swing, piece.length * 0.16);
    return {Polygon{piece.from, piece.at(piece.length * 0.25) + aside, piece.at(piece.length * 0.75) - aside,
                    piece.end()},
            false};
}

std::vector<Cut> cuts_of(Canvas& canvas, const Shape& trench) {
    const double half = trench.half_width;
    if (trench.kind == Terrain::sap) {
        return {{trench.outline, half * 0.45}};
    }
    if (half * canvas.scale() < 1) {
        return {{trench.outline, half * 0.7}};
    }
    std::vector<Cut> cuts;
    for (const Leg& piece : pieces_of(canvas, trench.outline, half * 6, 3 * half + 2)) {
        const bool fire = trench.kind == Terrain::trench;
        cuts.push_back({fire ? crenel(piece, half * 0.55) : dog_leg(piece, half * 0.8), half * 0.55});
    }
    return cuts;
}

void paint_sandbags(Canvas& canvas, const Cut& cut) {
    const double size = cut.half_width;
    for (const Leg& piece : pieces_of(canvas, cut.line, size * 1.15, size * 3)) {
        Luck luck(piece.from);
        for (const double side : {-1.36, 1.36}) {
            const Point centre = piece.middle() + right_of(piece.direction) * (side * size);
            const Point lie = glm::normalize(piece.direction + luck.jitter(0.12));
            paint_block(canvas, {centre, lie, {piece.length * 0.54, size * 0.33}, size * 0.28},
                        rgb(0xb0a07a) * luck.between(0.85, 1.08));
        }
    }
}

void paint_duckboards(Canvas& canvas, const Cut& cut) {
    for (const Leg& piece : pieces_of(canvas, cut.line, cut.half_width * 0.5, cut.half_width)) {
        Block slat = block_on(piece, cut.half_width * 0.5);
        slat.half.x *= 0.7;
        paint_block(canvas, slat, timber * Luck(piece.from).between(0.7, 0.95));
    }
}

} // namespace

void paint_trenches(Canvas& canvas, const FeaturesInView& scene) {
    std::vector<Cut> cuts;
    for (const Shape* trench :
         scene.find(canvas.view(), {Terrain::trench, Terrain::communication_trench, Terrain::sap})) {
        std::ranges::move(cuts_of(canvas, *trench), std::back_inserter(cuts));
    }
    Network ditch(canvas, 1.2, 0.02);
    for (const Cut& cut : cuts) {
        ditch.add(cut.line, cut.half_width);
    }
    const Soil soil(canvas);
    const Colour earth = palette_of(scene.ground()).earth;
    for (const auto& [pixel, distance, outward] : ditch.samples()) {
        const double slope = ramp(0.1, 0.4, distance) * ramp(0.9, 0.45, distance);
        pixel->paint(soil.dirt(pixel->at, earth) * (1.08 + 0.16 * slope * sunlight(outward)),
                     ramp(0.9, 0.55, distance + 0.16 * soil.fray(pixel->at)));
    }
    for (const Cut& cut : cuts) {
        paint_sandbags(canvas, cut);
    }
    for (const auto& [pixel, distance, outward] : ditch.samples()) {
        pixel->paint(soil.dirt(pixel->at, earth) * (0.5 - 0.1 * ramp(-0.1, 0, distance)),
                     canvas.cover(distance));
    }
    for (const Cut& cut : cuts) {
        paint_duckboards(canvas, cut);
    }
    for (const auto& [pixel, distance, outward] : ditch.samples()) {
        pixel->shade(canvas.cover(distance) * ramp(-0.05, 0.08, distance + 0.26 * sunlight(outward)));
    }
}

} // namespace sandtable::art
