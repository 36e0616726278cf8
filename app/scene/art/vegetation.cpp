#include "app/scene/art/layers.hpp"
#include "app/scene/art/leafwork.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

constexpr Foliage oak{rgb(0x1c2e1d), rgb(0x779450)};
constexpr Foliage ash{rgb(0x28361c), rgb(0x9ca858)};
constexpr Foliage apple{rgb(0x2c4324), rgb(0xa3b86c)};
constexpr Foliage thorn{rgb(0x1b2c1a), rgb(0x76934e)};
constexpr Foliage date_palm{rgb(0x263d24), rgb(0x9cb064)};

/// No two plants are quite the same green.
Foliage varied(const Foliage& foliage, double most, Luck& luck) {
    const double yellowing = luck.between(0, most);
    return {blend(foliage.dark, ash.dark, yellowing),
            blend(foliage.light, ash.light, yellowing) * luck.between(0.92, 1.06)};
}

/// Keeps what grows in an area off the roads, water and houses that lie across it.
class Clearings {
public:
    Clearings(Canvas& canvas, const FeaturesInView& scene) : canvas_(canvas) {
        using enum Terrain;
        shapes_ = scene.find(canvas.view(),
                             {road, track, stream, water, trench, communication_trench, sap, building, ruin});
    }

    std::vector<Point> plant(const Outline& area, const Planting& planting) const {
        std::vector<Point> places = scatter(canvas_, area, planting);
        std::erase_if(places, [&](Point at) { return holds(at, planting.inset * 0.7); });
        return places;
    }

    bool holds(Point at, double margin) const {
        return std::ranges::any_of(shapes_, [&](const Shape* shape) {
            const double reach = shape->half_width + margin;
            const bool near = shape->outline.bounds().grown(reach).contains(at);
            const auto cost = static_cast<std::int64_t>(near ? shape->outline.legs().size() : 1);
            return !canvas_.afford(cost) || (near && shape->outline.distance_to(at) < reach);
        });
    }

private:
    Canvas& canvas_;
    std::vector<const Shape*> shapes_;
};

void paint_bushes(Canvas& canvas, const std::vector<Plant>& bushes, double height_per_radius) {
    const Leafwork leafwork(canvas);
    for (const Plant& bush : bushes) {
        leafwork.cast_shadow(bush, std::min(bush.radius * height_per_radius, 1.0));
    }
    for (const Plant& bush : bushes) {
        leafwork.paint_bush(bush);
    }
}

/// Bushes just inside a wood's outline, which show exactly where it ends.
void add_fringe(Canvas& canvas, const Shape& wood, const Clearings& clearings, std::vector<Plant>& bushes) {
    for (const Leg& piece : pieces_of(canvas, wood.outline, 0.8, 3)) {
        Luck luck(piece.from);
        const double radius = luck.chance(0.4) ? luck.between(0.7, 0.95) : luck.between(0.38, 0.6);
        const Point at = piece.middle() + right_of(piece.direction) * (radius * 0.85);
        const bool fits = canvas.afford(static_cast<std::int64_t>(wood.outline.legs().size())) &&
                          wood.outline.distance_to(at) < -0.7 * radius;
        if (fits && !clearings.holds(at, radius)) {
            bushes.push_back({at, radius, varied(thorn, 0.7, luck)});
        }
    }
}

void add_trees(const Shape& shape, const Clearings& clearings, std::vector<Plant>& trees) {
    const auto add = [&](const std::vector<Point>& places, double least, double most,
                         const Foliage& foliage) {
        for (const Point at : places) {
            Luck luck(at);
            trees.push_back({at, luck.between(least, most), varied(foliage, 0.85, luck)});
        }
    };
    const Outline& area = shape.outline;
    switch (shape.kind) {
    case Terrain::woods:
        return add(clearings.plant(area, {.spacing = 1.75, .disorder = 0.28, .reach = 3, .inset = 0.9}), 0.95,
                   1.5, oak);
    case Terrain::orchard: {
        const Point rows = area.longest_leg().direction;
        return add(
            clearings.plant(area, {.spacing = 2.1, .disorder = 0.04, .reach = 2, .inset = 0.7, .rows = rows}),
            0.75, 0.98, apple);
    }
    case Terrain::palms:
        return add(clearings.plant(area, {.spacing = 2.1, .disorder = 0.36, .reach = 3, .inset = 0.5}), 1,
                   1.4, date_palm);
    default: return add(shape.feature->points, shape.half_width, shape.half_width, oak);
    }
}

} // namespace

void paint_rough(Canvas& canvas, const FeaturesInView& scene) {
    const Palette& palette = palette_of(scene.ground());
    const Clearings clearings(canvas, scene);
    std::vector<Plant> bushes;
    for (const Shape* area : scene.find(canvas.view(), {Terrain::rocks, Terrain::scrub})) {
        const bool rocky = area->kind == Terrain::rocks;
        for (const Point at : clearings.plant(area->outline, {.spacing = rocky ? 0.45 : 0.9, .reach = 0.4})) {
            Luck luck(at);
            const double radius = 0.04 + 0.14 * std::pow(luck.next(), 2);
            paint_boulder(canvas, at, radius, palette.stone * luck.between(0.85, 1.15));
        }
        for (const Point at : clearings.plant(area->outline, {.spacing = 0.9, .reach = 1.6, .inset = 0.3})) {
            Luck luck(at);
            const double size = std::pow(luck.next(), 2);
            if (rocky) {
                paint_boulder(canvas, at, 0.24 + 0.56 * size, palette.stone * luck.between(0.92, 1.18));
            } else {
                bushes.push_back({at, 0.17 + 0.36 * size, varied(palette.scrub, 0.5, luck)});
            }
        }
    }
    paint_bushes(canvas, bushes, 1);
}

void paint_hedges(Canvas& canvas, const FeaturesInView& scene) {
    std::vector<Plant> bushes;
    for (const Shape* hedge : scene.find(canvas.view(), {Terrain::hedge})) {
        const double half = hedge->half_width;
        for (const auto& [pixel, distance, outward] : survey(canvas, hedge->outline, half * 1.7)) {
            pixel->paint(rgb(0x474a2c), 0.6 * ramp(half * 1.7, half * 0.8, distance));
            pixel->paint(blend(thorn.dark, thorn.light, 0.25), canvas.stripe(distance, half * 0.7));
        }
        for (const Leg& piece : pieces_of(canvas, hedge->outline, half * 1.3, half * 2.6 + 0.9)) {
            Luck luck(piece.from);
            const Point at = piece.middle() + luck.jitter(half * 0.16);
            const double size = luck.chance(0.16) ? 1.6 : luck.between(0.88, 1.28);
            bushes.push_back({at, half * size, varied(thorn, 0.6, luck)});
        }
    }
    paint_bushes(canvas, bushes, 1.7);
}

void paint_trees(Canvas& canvas, const FeaturesInView& scene) {
    using enum Terrain;
    const Clearings clearings(canvas, scene);
    std::vector<Plant> fringe;
    std::vector<Plant> trees;
    std::vector<Plant> palm_trees;
    for (const Shape* shape : scene.find(canvas.view(), {woods, orchard, palms, tree})) {
        if (!canvas.afford(static_cast<std::int64_t>(shape->feature->points.size()) * 50)) {
            break;
        }
        const bool tropical = shape->kind == palms || (shape->kind == tree && scene.ground() == Ground::sand);
        add_trees(*shape, clearings, tropical ? palm_trees : trees);
        if (shape->kind == woods) {
            add_fringe(canvas, *shape, clearings, fringe);
        }
    }
    paint_bushes(canvas, fringe, 1.5);

    // Taller trees go on last, and shade their neighbours.
    std::ranges::stable_sort(trees, {}, &Plant::radius);
    const Leafwork leafwork(canvas);
    for (const Plant& plant : trees) {
        leafwork.cast_shadow(plant, plant.radius * 0.85);
        leafwork.paint_tree(plant);
    }
    for (const auto paint : {cast_palm_shadow, paint_palm}) {
        for (const Plant& palm : palm_trees) {
            paint(canvas, palm);
        }
    }
}

} // namespace sandtable::art
