#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

#include <array>

namespace sandtable::art {
namespace {

constexpr double eaves_height = 2;
/// A plan with more sides than this gets a flat roof.
constexpr std::size_t most_slopes = 24;
constexpr std::array roof_colours{rgb(0x6d7378), rgb(0x94705a), rgb(0x7b7a76),
                                  rgb(0x70747a), rgb(0x8f7c62), rgb(0x8a6452)};

/// The sides that a roof slopes down to. The others are gables.
std::vector<Leg> eaves_of(const Outline& outline, bool hipped) {
    const std::vector<Leg>& sides = outline.legs();
    if (hipped || sides.size() != 4) {
        return sides;
    }
    const std::size_t first = sides[0].length + sides[2].length >= sides[1].length + sides[3].length ? 0 : 1;
    return {sides[first], sides[first + 2]};
}

/// The slope of a roof that is over one point.
struct Pitch {
    Point downhill{};
    /// Along the eaves and up from them.
    Point local{};
    /// To the nearest ridge, hip or valley.
    double to_ridge = 0;
};

/// Slopes rise from all the eaves at one angle, so the roof is the lowest of those that reach the point.
Pitch pitch_at(const std::vector<Leg>& eaves, Point at) {
    Pitch pitch;
    double lowest = 1e9;
    double next = 2e9;
    for (const Leg& side : eaves) {
        const Point local = in_frame(side.direction, at - side.from);
        const double past_end = std::max(-local.x, local.x - side.length);
        if (local.y < -0.3 || past_end > local.y + 0.3) {
            continue;
        }
        // In a valley each slope runs on past the end of its eaves, as far as the mitre.
        const double height = std::max(local.y, 2 * past_end - local.y);
        next = std::min(next, std::max(lowest, height));
        if (height < lowest) {
            lowest = height;
            pitch = {-right_of(side.direction), local};
        }
    }
    pitch.to_ridge = (next - lowest) / 2;
    return pitch;
}

void paint_chimney(Canvas& canvas, const Outline& outline, Colour masonry, Luck& luck) {
    const Leg& front = outline.longest_leg();
    const Point foot = front.at(front.length * (luck.chance(0.5) ? 0.2 : 0.8));
    const Point at = foot + right_of(front.direction) * luck.between(1, 1.4);
    if (outline.distance_to(at) > -0.6) {
        return;
    }
    const Leg stack{at - front.direction * 0.14, front.direction, 0.28};
    cast_wall_shadow(canvas, stack, 0.22, 0.7);
    paint_block(canvas, {at, front.direction, {0.38, 0.25}, 0.04}, masonry * 0.92);
    for (const Point pot : {stack.from, stack.end()}) {
        paint_rod(canvas, {pot}, 0.115, rgb(0xa8704f));
        paint_rod(canvas, {pot}, 0.07, rgb(0x26211e));
    }
}

void paint_pitched_roof(Canvas& canvas, const Outline& outline, const Palette& palette) {
    Luck luck(outline.bounds().centre());
    const Colour tile = roof_colours.at(static_cast<std::size_t>(luck.next() * roof_colours.size()));
    const std::vector<Leg> eaves = eaves_of(outline, luck.chance(0.3));
    const Courses tiles{.size = {0.24, 0.27}, .joint_darkness = 0.3, .variety = 0.07};
    const Texture weather = canvas.texture(Pattern::clouds, 17);
    for (const auto& [pixel, distance, outward] : survey(canvas, outline, 0.2)) {
        const Pitch pitch = pitch_at(eaves, pixel->at);
        const double stain = weather({pitch.local.x * 1.5, pitch.local.y * 0.5});
        const double light = 0.92 + 0.3 * sunlight(pitch.downhill) + 0.035 * std::min(pitch.local.y, 3.0);
        Colour colour = blend(tile, rgb(0x868658), 0.3 * ramp(0.6, 2.2, weather(pixel->at)));
        colour *= light * (tiles.tone(canvas, pitch.local) + 0.035 * stain);
        colour = blend(colour, tile * 0.5, 0.6 * canvas.stripe(pitch.to_ridge, 0.125));
        const double joint = canvas.stripe(zigzag(sunlight(pixel->at) / 0.3) * 0.15, 0.01);
        colour = blend(colour, tile * (1.28 - 0.3 * joint), canvas.stripe(pitch.to_ridge, 0.08));
        const Colour wall = palette.masonry * (0.88 + 0.14 * sunlight(outward) + 0.03 * stain);
        colour = blend(colour, tile * 0.45, canvas.cover(-0.14 - distance));
        pixel->paint(rgb(0x2c2822), 0.7 * canvas.cover(distance - 0.035));
        pixel->paint(blend(colour, wall, canvas.cover(-0.1 - distance)), canvas.cover(distance));
    }
    paint_chimney(canvas, outline, palette.masonry, luck);
}

void paint_roof_hatch(Canvas& canvas, const Outline& outline, Colour plaster) {
    const Leg& front = outline.longest_leg();
    const Point at = front.at(1.2) + right_of(front.direction) * 1.15;
    if (outline.distance_to(at) < -0.9) {
        cast_wall_shadow(canvas, {at - front.direction * 0.1, front.direction, 0.2}, 0.42, 0.35);
        paint_block(canvas, {at, front.direction, {0.52, 0.44}, 0.06}, plaster);
        paint_block(canvas, {at, front.direction, {0.38, 0.3}}, timber * 0.85);
    }
}

void paint_flat_roof(Canvas& canvas, const Outline& outline, const Palette& palette) {
    constexpr double parapet = 0.3;
    const Colour plaster = blend(palette.masonry, rgb(0xe8d9ba), Luck(outline.bounds().centre()).next());
    for (const Leg& bay : pieces_of(canvas, outline, 0.8, 0.5)) {
        if (std::abs(glm::dot(bay.direction, outline.longest_leg().direction)) > 0.9) {
            paint_rod(canvas, {bay.middle(), -right_of(bay.direction), 0.18}, 0.055, timber * 0.8);
        }
    }
    const Texture daub = canvas.texture(Pattern::clouds, 9);
    const Texture grit = canvas.texture(Pattern::pebbles, 3.1);
    for (const auto& [pixel, distance, outward] : survey(canvas, outline, 0.9)) {
        const double light = sunlight(outward);
        const double within = canvas.cover(distance + parapet);
        const double camber = 0.12 * light * (1 + 2 * distance / parapet);
        const Colour terrace = blend(plaster, palette.earth, 0.3 + 0.2 * ramp(-0.8, -parapet, distance));
        const Colour colour = blend(plaster * (1 + camber), terrace, within);
        pixel->paint(palette.earth * 0.4, 0.7 * canvas.cover(distance - 0.035));
        pixel->paint(colour * (1 + 0.028 * daub(pixel->at) + 0.015 * grit(pixel->at)),
                     canvas.cover(distance));
        pixel->shade(0.8 * within * ramp(-0.06, 0.04, distance + parapet + 0.36 * light));
    }
    paint_roof_hatch(canvas, outline, plaster);
}

/// A slab with sloping shoulders, cast in planks, with moss on it and a steel cupola.
void paint_bunker(Canvas& canvas, const Outline& outline) {
    constexpr double shoulder = 0.4;
    const Leg& front = outline.longest_leg();
    const Texture weather = canvas.texture(Pattern::clouds, 7);
    const Texture grit = canvas.texture(Pattern::pebbles, 2.3);
    for (const auto& [pixel, distance, outward] : survey(canvas, outline, 0.9)) {
        const double slope = ramp(-shoulder - 0.06, -shoulder + 0.06, distance);
        const double plank =
            canvas.stripe(zigzag(in_frame(front.direction, pixel->at).y / 0.5) * 0.25, 0.012);
        const Colour concrete =
            blend(rgb(0x9b9a92), rgb(0x66703f), 0.55 * ramp(0.4, 1.8, weather(pixel->at)));
        pixel->paint(rgb(0x2c2822), 0.7 * canvas.cover(distance - 0.035));
        pixel->paint(
            concrete * (1 + slope * (0.26 * sunlight(outward) - 0.1) - 0.1 * plank + 0.025 * grit(pixel->at)),
            canvas.cover(distance));
    }
    if (const Point middle = outline.bounds().centre(); outline.distance_to(middle) < -0.9) {
        cast_wall_shadow(canvas, {middle}, 0.42, 0.25);
        paint_rod(canvas, {middle}, 0.45, rgb(0x55594f));
        paint_rod(canvas, {middle}, 0.1, rgb(0x26211e));
    }
}

} // namespace

void paint_buildings(Canvas& canvas, const FeaturesInView& scene) {
    const auto buildings = scene.find(canvas.view(), {Terrain::building});
    for (const Shape* building : buildings) {
        // Less of the sky is seen from the foot of a wall.
        for (const Sample& sample : survey(canvas, building->outline, 0.5)) {
            sample.pixel->colour *= 1 - 0.2 * ramp(0.5, -0.1, sample.distance);
        }
        for (const Leg& side : building->outline.legs()) {
            cast_wall_shadow(canvas, side, 0, building->feature->bunker.value_or(false) ? 0.7 : eaves_height);
        }
    }
    for (const Shape* building : buildings) {
        if (building->feature->bunker.value_or(false)) {
            paint_bunker(canvas, building->outline);
            continue;
        }
        const bool flat = scene.ground() == Ground::sand || building->outline.legs().size() > most_slopes;
        (flat ? paint_flat_roof : paint_pitched_roof)(canvas, building->outline, palette_of(scene.ground()));
    }
}

} // namespace sandtable::art
