#include "engine/terrain/generator/land.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

constexpr Point middle{0.5, 0.5};

void add_field(Draft& draft, const Plot& plot, Terrain crop) {
    std::array<double, 4> headlands{};
    std::ranges::transform(plot.borders, headlands.begin(), [&](const Border& border) {
        // Trees overhang the ground that they stand on.
        const double at_edge = crop == Terrain::orchard ? 0.4 : 0;
        return border.beyond == Beyond::table_edge ? at_edge : 0.6;
    });
    const Plot sown = plot.shrunk(headlands);
    draft.add(crop, {sown.corners.begin(), sown.corners.end()});
    draft.enclose(plot, draft.lots.one_of(draft.materials.boundaries));
}

Point near(Lots& lots, Point fraction, double most) {
    return fraction + Point{lots.either_way(most), lots.either_way(most)};
}

/// The middles of a plot's quarters, in any order. What keeps to one does not overlap what is in another.
std::vector<Point> quarters(Lots& lots) {
    std::vector<Point> places{{0.27, 0.27}, {0.73, 0.27}, {0.73, 0.73}, {0.27, 0.73}};
    for (Point& place : places) {
        place = near(lots, place, 0.05);
    }
    lots.shuffle(places);
    return places;
}

} // namespace

void wheatfield(Draft& draft, const Plot& plot) {
    add_field(draft, plot, Terrain::wheat);
}

void orchard(Draft& draft, const Plot& plot) {
    add_field(draft, plot, Terrain::orchard);
}

void ploughland(Draft& draft, const Plot& plot) {
    add_field(draft, plot, Terrain::ploughed);
}

void pasture(Draft& draft, const Plot& plot) {
    add_field(draft, plot, Terrain::meadow);
    const std::vector<Point> places = quarters(draft.lots);
    draft.add_tree(plot.at(places[0]));
    draft.add_patch(Terrain::scrub, plot, places[1], {0.2, 0.2});
}

void meadow(Draft& draft, const Plot& plot) {
    add_field(draft, plot, Terrain::meadow);
}

void open_field(Draft& draft, const Plot& plot) {
    const Plot sown = plot.shrunk({0.4, 0.4, 0.4, 0.4});
    draft.add(draft.lots.percent(60) ? Terrain::ploughed : Terrain::meadow,
              {sown.corners.begin(), sown.corners.end()});
}

void common(Draft& draft, const Plot& plot) {
    const std::vector<Point> places = quarters(draft.lots);
    if (draft.lots.percent(50)) {
        draft.add_tree(plot.at(places[0]));
    } else {
        draft.add_patch(Terrain::scrub, plot, places[0], {0.16, 0.14});
    }
}

void copse(Draft& draft, const Plot& plot) {
    draft.add_patch(Terrain::woods, plot, near(draft.lots, middle, 0.16), {0.3, 0.3});
}

void wood(Draft& draft, const Plot& plot) {
    draft.add_patch(Terrain::woods, plot, middle, {0.48, 0.48});
}

void knoll(Draft& draft, const Plot& plot) {
    draft.add_patch(Terrain::hill, plot, middle, {0.52, 0.52});
    const Terrain top = draft.lots.percent(50) ? Terrain::rocks : Terrain::scrub;
    draft.add_patch(top, plot, near(draft.lots, middle, 0.08), {0.24, 0.24});
}

void rough(Draft& draft, const Plot& plot) {
    const std::vector<Point> places = quarters(draft.lots);
    draft.add_patch(Terrain::scrub, plot, places[0], {0.28, 0.28});
    draft.add_patch(Terrain::rocks, plot, places[1], {0.2, 0.24});
    draft.add_patch(Terrain::scrub, plot, places[2], {0.2, 0.22});
    draft.add_tree(plot.at(places[3]));
}

void shell_holes(Draft& draft, const Plot& plot) {
    const std::vector<Point> places = quarters(draft.lots);
    draft.add_patch(Terrain::mud, plot, middle, {0.46, 0.46});
    draft.add_patch(Terrain::scrub, plot, places[0], {0.22, 0.24});
    for (const Point place : std::span(places).subspan(1)) {
        draft.add(Terrain::crater, {plot.at(place)}, draft.lots.between(1.7, 2.9));
    }
}

void dunes(Draft& draft, const Plot& plot) {
    draft.add_patch(Terrain::dunes, plot, middle, {0.52, 0.52});
    draft.add_patch(Terrain::scrub, plot, quarters(draft.lots).front(), {0.22, 0.25});
}

void palm_grove(Draft& draft, const Plot& plot) {
    draft.add_patch(Terrain::palms, plot, middle, {0.38, 0.38});
    if (draft.lots.percent(50)) {
        draft.enclose(plot, Terrain::low_wall);
    }
}

void oasis(Draft& draft, const Plot& plot) {
    draft.add_patch(Terrain::palms, plot, middle, {0.45, 0.45});
    draft.add_patch(Terrain::water, plot, middle, {0.21, 0.19});
}

} // namespace sandtable::generator
