#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/stonework.hpp"

namespace sandtable::art {

void paint_walls(Canvas& canvas, const FeaturesInView& scene) {
    const Palette& palette = palette_of(scene.ground());
    const auto paint_all = [&](Terrain kind, double height, Colour colour, auto paint_wall) {
        const auto walls = scene.find(canvas.view(), {kind});
        for (const Shape* wall : walls) {
            for (const Leg& leg : wall->outline.legs()) {
                cast_wall_shadow(canvas, leg, wall->half_width, height);
            }
        }
        for (const Shape* wall : walls) {
            paint_wall(canvas, wall->outline, wall->half_width, colour);
        }
    };
    paint_all(Terrain::low_wall, 0.32, palette.stone, paint_dry_wall);
    paint_all(Terrain::wall, 1.15, palette.masonry, paint_coped_wall);
}

} // namespace sandtable::art
