#include "app/scene/art/model_painter.hpp"

#include "app/scene/art/models.hpp"

namespace sandtable {

using art::rgb;

namespace {

void draw_block(art::Sketch& sketch, const ModelLook& look, Point half) {
    constexpr std::array coats{rgb(0x7b4a2a), rgb(0x4a3528), rgb(0xa87a48), rgb(0xcfc8b8), rgb(0x6b4226)};
    const Point place = 2.0 * half * 0.94 / Point(look.files, look.ranks);
    for (int rank = 0; rank < look.ranks; ++rank) {
        for (int file = 0; file < look.files; ++file) {
            // No rank is quite dressed.
            const int luck = (file * 7 + rank * 13 + file * file) % 5;
            const Point at =
                (Point(file, rank) + 0.5) * place - half * 0.94 + Point(0, 0.025 * (luck - 2) * place.y);
            if (look.model == Model::foot) {
                sketch.place(at, 2.0 * (luck - 2), std::min(place.x, place.y) * 0.56);
                art::draw_spearman(sketch, rgb(look.livery), rank < 2);
            } else {
                sketch.place(at, 1.5 * (luck - 2), std::min(place.x * 1.15, place.y * 0.52));
                art::draw_horseman(sketch, rgb(look.livery), coats.at(luck));
            }
        }
    }
}

} // namespace

Image paint_model(const ModelLook& look, int pixels_across) {
    art::Sketch sketch(std::clamp(pixels_across, 1, 2048));
    const Point half = Point(look.width, look.depth) / (model_span * std::max(look.width, look.depth));
    const art::Colour paint = look.uniform == Uniform::grey ? rgb(0x87929a) : rgb(0x878a52);
    sketch.place({0, 0}, 0, 0.94 * std::min(2 * half.x, half.y));
    switch (look.model) {
    case Model::tank: art::draw_tank(sketch, paint); break;
    case Model::carrier: art::draw_carrier(sketch, paint); break;
    case Model::lorry: art::draw_lorry(sketch, paint); break;
    case Model::horseman:
        sketch.place({0, 0}, 0, 1.1 * half.y);
        art::draw_horseman(sketch, rgb(look.livery), rgb(0x7b4a2a));
        break;
    case Model::gun:
        sketch.place({0, 0}, 0, std::min(1.3 * half.x, half.y));
        art::draw_gun(sketch, paint);
        break;
    case Model::ship:
        sketch.place({0, 0}, 0, 0.95 * half.y);
        art::draw_ship(sketch, rgb(look.livery), std::clamp(0.66 * half.x / half.y, 0.16, 0.3));
        break;
    default: draw_block(sketch, look, half);
    }
    return sketch.finish();
}

} // namespace sandtable
