#include "app/scene/art/terrain_painter.hpp"

#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/layers.hpp"
#include "app/scene/art/loan.hpp"

#include "app/scene/art/backdrop.hpp"
#include <array>

namespace sandtable {
namespace {

/// Small enough for a patch to stay in the processor's cache through all the layers.
constexpr std::int64_t patch_side = 128;

/// The figures' table borrows slopes and cut-up ground from the aerial view, at this many metres to an inch.
constexpr double metres_to_an_inch = 24;
/// The aerial view borrows whatever it has no layer for, at this many inches to a metre.
constexpr double inches_to_a_metre = 0.2;

bool is_lent_to_tables(Terrain kind) {
    return kind == Terrain::ravine || kind == Terrain::reverse_slope || kind == Terrain::cut_up;
}

/// A map in inches: a table for figures.
class TablePainter {
public:
    TablePainter(const Map& map, const Box& view)
        : scene_(map, view), loan_(map, view, MapUnit::metres, metres_to_an_inch, is_lent_to_tables),
          hills_(map, metres_to_an_inch), has_picture_(map.picture) {}

    void paint(art::Canvas& canvas) const {
        using namespace art;
        if (!has_picture_) {
            paint_ground(canvas, scene_);
        }
        for (const auto layer : {paint_fields, paint_water, paint_roads, paint_hills}) {
            layer(canvas, scene_);
        }
        loan_.paint(canvas, [&](const FeaturesInView& scene) {
            aerial::paint_cut_up(canvas, scene);
            aerial::paint_slopes(canvas, scene, hills_);
        });
        for (const auto layer :
             {paint_bridges, paint_craters, paint_trenches, paint_rough, paint_fences, paint_ruins,
              paint_walls, paint_hedges, paint_buildings, paint_trees, paint_openings}) {
            layer(canvas, scene_);
        }
    }

private:
    art::FeaturesInView scene_;
    art::Loan loan_;
    art::aerial::Summits hills_;
    bool has_picture_;
};

bool is_lent_to_aerial_views(Terrain kind) {
    using enum Terrain;
    constexpr std::array own{road, track, ruin, woods, hill, wheat, ploughed, meadow, crater};
    return !is_trench(kind) && !is_lent_to_tables(kind) && std::ranges::find(own, kind) == own.end();
}

/// A map in metres: a battlefield seen from the air.
class AerialPainter {
public:
    AerialPainter(const Map& map, const Box& view)
        : scene_(map, view), loan_(map, view, MapUnit::inches, inches_to_a_metre, is_lent_to_aerial_views),
          hills_(map, 1), shelling_(map, view), has_picture_(map.picture) {}

    void paint(art::Canvas& canvas) const {
        using namespace art;
        if (!has_picture_) {
            aerial::paint_farmland(canvas, scene_, shelling_);
            aerial::paint_blight(canvas, shelling_);
        }
        loan_.paint(canvas, [&](const FeaturesInView& scene) {
            paint_fields(canvas, scene);
            paint_water(canvas, scene);
        });
        aerial::paint_cut_up(canvas, scene_);
        aerial::paint_wood_floors(canvas, scene_, shelling_);
        aerial::paint_roads(canvas, scene_, shelling_);
        if (!has_picture_) {
            aerial::paint_shell_holes(canvas, shelling_);
        }
        aerial::paint_downs(canvas, scene_);
        aerial::paint_slopes(canvas, scene_, hills_);
        aerial::paint_woods(canvas, scene_, shelling_);
        aerial::paint_mine_craters(canvas, scene_);
        aerial::paint_rubble(canvas, scene_);
        loan_.paint(canvas, [&](const FeaturesInView& scene) {
            for (const auto layer : {paint_rough, paint_fences, paint_walls, paint_hedges, paint_buildings,
                                     paint_trees, paint_openings}) {
                layer(canvas, scene);
            }
        });
        aerial::paint_trench_lines(canvas, scene_);
    }

private:
    art::FeaturesInView scene_;
    art::Loan loan_;
    art::aerial::Summits hills_;
    art::aerial::Shelling shelling_;
    bool has_picture_;
};

/// Keeps every place, counted in pixels or in texels, well inside 64 bits.
double usable_scale(double pixels_per_unit) {
    return pixels_per_unit > 1e-4 ? std::min(pixels_per_unit, 1e5) : 1e-4;
}

template <class Painter>
Image paint_with(const Map& map, const PixelRegion& region) {
    const double scale = usable_scale(region.pixels_per_unit);
    const art::PixelBox whole{region.left, region.top, std::int64_t{region.left} + region.width,
                              std::int64_t{region.top} + region.height};
    const Box view{Point(whole.left, whole.top) / scale, Point(whole.right, whole.bottom) / scale};
    const Painter painter(map, view.grown(2 / scale));

    Image image{region.width, region.height, std::vector<std::uint32_t>(whole.area())};
    if (map.picture) {
        art::paint_backdrop(image, *map.picture, map.size * scale, {region.left, region.top});
        if (map.features.empty()) {
            return image;
        }
    }
    for (std::int64_t top = whole.top; top < whole.bottom; top += patch_side) {
        for (std::int64_t left = whole.left; left < whole.right; left += patch_side) {
            art::Canvas canvas(scale, {left, top, std::min(left + patch_side, whole.right),
                                       std::min(top + patch_side, whole.bottom)});
            if (map.picture) {
                canvas.underlay(image, region);
            }
            painter.paint(canvas);
            canvas.develop(image, region);
        }
    }
    return image;
}

} // namespace

void prepare_to_paint() {
    art::prepare_patterns();
}

Image paint_terrain(const Map& map, const PixelRegion& region) {
    if (region.width <= 0 || region.height <= 0) {
        return {};
    }
    if (const auto is_unseen = [](const Feature& feature) { return feature.unseen.value_or(false); };
        std::ranges::any_of(map.features, is_unseen)) {
        Map drawn = map;
        drawn.features.erase_if(is_unseen);
        return paint_terrain(drawn, region);
    }
    return map.unit == MapUnit::metres ? paint_with<AerialPainter>(map, region)
                                       : paint_with<TablePainter>(map, region);
}

} // namespace sandtable
