#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art::aerial {
namespace {

constexpr double hachure_spacing = 22;

/// A wedge with its broad end at the top of the slope, as on a trench map.
void paint_hachure(Canvas& canvas, const Leg& fall, Colour ink) {
    const double breadth = std::min(legible(canvas, 2.6, 0.95), hachure_spacing * 0.25);
    canvas.each_in(box_between(fall.from, fall.end()).grown(breadth + 1 / canvas.scale()), [&](Pixel& pixel) {
        const Point local = in_frame(fall.direction, pixel.at - fall.from);
        const double half = breadth * saturate(1 - local.x / fall.length);
        pixel.paint(ink, 0.72 * canvas.cover(-local.x) * canvas.stripe(std::abs(local.y), half));
    });
}

/// Calls `visit` at even steps round the edge, with the place, the way inwards, and whether the step is an
/// odd one.
template <class Visit>
void walk_round(Canvas& canvas, const Outline& edge, Visit visit) {
    const Box near = canvas.view().grown(160);
    const auto cost = static_cast<std::int64_t>(edge.legs().size()) + 20;
    double along = 0;
    bool odd = false;
    for (const Leg& leg : edge.legs()) {
        for (; along < leg.length && canvas.afford(1); along += hachure_spacing) {
            odd = !odd;
            if (near.contains(leg.at(along)) && canvas.afford(cost)) {
                visit(leg.at(along), right_of(leg.direction), odd);
            }
        }
        along -= leg.length;
    }
}

/// How far it is across an area from a place on its edge, up to `most`.
double room_across(const Outline& area, Point from, Point direction, double most) {
    const Segment ray{from + direction, from + direction * most};
    double part = 1;
    for (const Leg& leg : area.legs()) {
        part = std::min(part, crossing(ray, {leg.from, leg.end()}).value_or(1));
    }
    return part * most + 1e-3;
}

void paint_ravine(Canvas& canvas, const Outline& edge) {
    constexpr double bank = 38;
    const Texture scrub = canvas.texture(Pattern::leaves, 210);
    const double line = legible(canvas, 0.7, 0.6);
    for (const auto& [pixel, distance, outward] : survey(canvas, edge, bank)) {
        const double inside = canvas.cover(distance);
        const double depth = ramp(4, -bank, distance);
        // The bank nearer the sun is the one in shade.
        const double facing = -sunlight(outward) * ramp(-bank, -bank * 0.4, distance);
        const Colour side = blend(rgb(0xb0a174), rgb(0x5e553a), depth);
        pixel->paint(side * (1 + 0.3 * facing + 0.08 * scrub(pixel->at)), (0.6 + 0.3 * depth) * inside);
        pixel->paint(chalk, 0.3 * (1 - inside) * ramp(line * 5, 0, distance));
        pixel->paint(rgb(0x33291c), 0.4 * canvas.stripe(std::abs(distance), line));
    }
    walk_round(canvas, edge, [&](Point at, Point inward, bool odd) {
        paint_hachure(canvas, {at, inward, room_across(edge, at, inward, 110) * (odd ? 0.42 : 0.3)},
                      rgb(0x3a2b1a));
    });
}

/// In shade, and hachured from its crest alone.
void paint_reverse_slope(Canvas& canvas, const Outline& edge, Point fall) {
    const double line = legible(canvas, 0.7, 0.6);
    for (const auto& [pixel, distance, outward] : survey(canvas, edge, 20)) {
        pixel->colour =
            blend(pixel->colour, pixel->colour * 0.52 + rgb(0x141b1e), 0.8 * ramp(14, -20, distance));
        const double crest = ramp(-0.3, -0.6, glm::dot(outward, fall));
        pixel->paint(rgb(0xeee6c4), 0.4 * crest * ramp(18, 0, distance) * canvas.cover(-distance));
        pixel->paint(rgb(0x2d2c26), 0.5 * crest * canvas.stripe(std::abs(distance), line));
    }
    walk_round(canvas, edge, [&](Point at, Point inward, bool odd) {
        if (glm::dot(inward, fall) > 0.45) {

            paint_hachure(canvas, {at, fall, room_across(edge, at, fall, 150) * (odd ? 0.85 : 0.45)},
                          rgb(0x2d2c26));
        }
    });
}

} // namespace

void paint_slopes(Canvas& canvas, const FeaturesInView& scene, const Summits& summits) {
    for (const Shape* shape : scene.find(canvas.view(), {Terrain::ravine, Terrain::reverse_slope})) {
        if (shape->kind == Terrain::ravine) {
            paint_ravine(canvas, shape->outline);
        } else {
            paint_reverse_slope(canvas, shape->outline, summits.fall_of(shape->outline));
        }
    }
}

} // namespace sandtable::art::aerial
