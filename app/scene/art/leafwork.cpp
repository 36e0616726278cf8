#include "app/scene/art/leafwork.hpp"

#include "app/scene/art/luck.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/surfaces.hpp"

namespace sandtable::art {
namespace {

/// Calls `visit` with each pixel of each frond of a palm whose crown is over `centre`, how much of the pixel
/// the frond covers, and how bright it is there.
template <class Visit>
void each_frond_pixel(Canvas& canvas, const Plant& palm, Point centre, Visit visit) {
    constexpr int fronds = 14;
    constexpr double golden_angle = 2.39996;
    if (!canvas.view().grown(palm.radius * 1.3).contains(centre)) {
        return;
    }
    Luck luck(palm.centre);
    const double first = luck.between(0, full_turn);
    const double feathering = canvas.detail(palm.radius / 11);
    for (int index = 0; index < fronds; ++index) {
        const double youth = 1.0 * index / fronds;
        const Point direction = unit_at(first + index * golden_angle);
        const double length = palm.radius * (1.08 - 0.42 * youth * youth);
        const double curl = luck.between(-0.16, 0.16);
        const double sunny_side = sunlight(right_of(direction));
        canvas.each_in(
            box_between(centre, centre + direction * length).grown(length * 0.18), [&](Pixel& pixel) {
                const Point local = in_frame(direction, pixel.at - centre) / length;
                const double aside = local.y - curl * local.x * local.x;
                const double out = std::abs(aside);
                if (local.x <= 0 || local.x >= 1 || (out - 0.15) * length * canvas.scale() > 0.5) {
                    return;
                }
                const double notch = 0.3 + 0.6 * feathering * (zigzag((local.x - out * 0.9) * 13) - 0.5);
                const double breadth = 0.3 * std::sqrt(local.x * (1 - local.x)) * (1 - notch * local.x * 1.3);
                const double rib = canvas.stripe(out * length, length * 0.008);
                const double fold = std::clamp(aside * length * canvas.scale(), -1.0, 1.0) * sunny_side;
                visit(pixel, canvas.stripe(out * length, breadth * length),
                      0.2 + 0.32 * youth + local.x * (0.25 + 0.2 * sunlight(direction)) + 0.15 * fold +
                          0.25 * rib - 0.2 * notch);
            });
    }
}

} // namespace

Leafwork::Leafwork(Canvas& canvas)
    : canvas_(canvas), sprays_(canvas.texture(Pattern::leaves, 7.9)),
      leaves_(canvas.texture(Pattern::leaves, 2.9)) {}

void Leafwork::cast_shadow(const Plant& plant, double height) const {
    const double blur = 0.04 + 0.1 * plant.radius;
    const double ragged = std::min(0.07, plant.radius * 0.1);
    const double reach = plant.radius + blur + 2 * ragged;
    canvas_.each_near(plant.centre + shadow_offset(height), reach, [&](Pixel& pixel, Point, double out) {
        if (pixel.shadow < 0.95) {
            pixel.shade(0.95 * ramp(blur, -blur, out - plant.radius + ragged * sprays_(pixel.at)));
        }
    });
}

void Leafwork::paint_clump(const Plant& clump, double lift) const {
    const double ragged = std::min(0.04, clump.radius * 0.13);
    const double solidity = saturate(2 * clump.radius * canvas_.scale());
    const double per_radius = 1 / clump.radius;
    canvas_.each_near(clump.centre, clump.radius + 2.2 * ragged, [&](Pixel& pixel, Point offset, double out) {
        // Each clump takes its leaves from another part of the pattern, so that its edge shows.
        const Point place = pixel.at + clump.centre * 3.0;
        const double leaf = 0.65 * (sprays_(place) + leaves_(place));
        const double part = out * per_radius;
        const double light = lift + 0.25 * sunlight(offset) * per_radius - 0.17 * part * part + 0.11 * leaf;
        pixel.paint(blend(clump.foliage.dark, clump.foliage.light, light),
                    solidity * canvas_.cover(out - clump.radius - ragged * leaf));
    });
}

void Leafwork::paint_ring(const Plant& plant, int count, double out, double size, double lift) const {
    Luck luck(plant.centre + out);
    const double first = luck.between(0, full_turn);
    for (int index = 0; index < count; ++index) {
        const Point direction = unit_at(first + full_turn * (index + luck.between(-0.25, 0.25)) / count);
        const Point offset = direction * (out * luck.between(0.85, 1.1));
        const double radius = plant.radius * size * luck.between(0.82, 1.15);
        paint_clump({plant.centre + offset * plant.radius, radius, plant.foliage},
                    lift + 0.3 * sunlight(offset) + luck.between(-0.05, 0.05));
    }
}

void Leafwork::paint_bush(const Plant& plant) const {
    if (canvas_.view().grown(plant.radius * 1.5).contains(plant.centre)) {
        paint_ring(plant, 4, 0.48, 0.56, 0.42);
        paint_ring(plant, 1, 0.15, 0.58, 0.6);
    }
}

void Leafwork::paint_tree(const Plant& plant) const {
    if (!canvas_.view().grown(plant.radius * 1.5).contains(plant.centre)) {
        return;
    }
    canvas_.each_near(plant.centre, plant.radius * 0.8, [&](Pixel& pixel, Point, double out) {
        pixel.paint(plant.foliage.dark, canvas_.cover(out - plant.radius * 0.8));
    });
    paint_ring(plant, 11, 0.72, 0.29, 0.42);
    paint_ring(plant, 6, 0.42, 0.31, 0.58);
    paint_ring(plant, 1, 0.1, 0.31, 0.72);
}

void cast_palm_shadow(Canvas& canvas, const Plant& palm) {
    const Point crown = palm.centre + shadow_offset(palm.radius * 1.3);
    cast_rod_shadow(canvas, palm.centre, crown, palm.radius * 0.07);
    each_frond_pixel(canvas, palm, crown,
                     [](Pixel& pixel, double cover, double) { pixel.shade(0.8 * cover); });
}

void paint_palm(Canvas& canvas, const Plant& palm) {
    each_frond_pixel(canvas, palm, palm.centre, [&](Pixel& pixel, double cover, double light) {
        pixel.paint(blend(palm.foliage.dark, palm.foliage.light, light), cover);
    });
    paint_rod(canvas, {palm.centre}, palm.radius * 0.06, rgb(0x9a8a48));
}

} // namespace sandtable::art
