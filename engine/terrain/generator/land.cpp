#include "engine/terrain/generator/land.hpp"

#include "engine/terrain/generator/outlines.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

void sow(Draft& draft, const Plot& ground, Terrain crop) {
    if (ground.area() > 4) {
        draft.lay(crop, ground.corners());
    }
}

Fencing add_field(Draft& draft, const Plot& plot, Terrain crop) {
    // Trees overhang the ground that they stand on.
    const double at_edge = crop == Terrain::orchard ? 0.4 : 0;
    sow(draft, plot.shrunk([&](const Border& border) {
        return border.beyond == Beyond::table_edge ? at_edge : 0.6;
    }),
        crop);
    return {draft.lots.one_of(draft.materials.boundaries)};
}

void add_patch(Draft& draft, Terrain kind, const Clearing& clearing) {
    draft.lay(kind, blob(draft.lots, clearing.at, Point(clearing.radius)));
}

/// One for every so many square inches, and at least one.
std::size_t one_for_each(double area, const Plot& plot) {
    return 1 + static_cast<std::size_t>(plot.area() / area);
}

void add_trees(Draft& draft, const Plot& plot, std::size_t count) {
    for (const Clearing& clearing : clearings_in(draft.lots, plot, count, 1.6)) {
        draft.add_tree(draft.warp(clearing.at));
    }
}

void add_craters(Draft& draft, const Plot& plot, std::size_t count) {
    for (const Clearing& hole : clearings_in(draft.lots, plot, count, 1.7)) {
        draft.add(Terrain::crater, {draft.warp(hole.at)}, 1.9 * hole.radius);
    }
}

} // namespace

std::optional<Fencing> wheatfield(Draft& draft, const Plot& plot) {
    return add_field(draft, plot, Terrain::wheat);
}

std::optional<Fencing> orchard(Draft& draft, const Plot& plot) {
    return add_field(draft, plot, Terrain::orchard);
}

std::optional<Fencing> ploughland(Draft& draft, const Plot& plot) {
    return add_field(draft, plot, Terrain::ploughed);
}

std::optional<Fencing> pasture(Draft& draft, const Plot& plot) {
    const Fencing fencing = add_field(draft, plot, Terrain::meadow);
    const std::vector<Clearing> places = clearings_in(draft.lots, plot.shrunk(1), 2, 3.2);
    if (!places.empty()) {
        // A pond leaves room to walk round it.
        const bool is_pond = places[0].radius > 2.4 && draft.lots.percent(30);
        add_patch(draft, is_pond ? Terrain::water : Terrain::scrub,
                  {places[0].at, places[0].radius - (is_pond ? 0.6 : 0)});
    }
    if (places.size() > 1) {
        draft.add_tree(draft.warp(places[1].at));
    }
    return fencing;
}

std::optional<Fencing> meadow(Draft& draft, const Plot& plot) {
    return add_field(draft, plot, Terrain::meadow);
}

std::optional<Fencing> open_field(Draft& draft, const Plot& plot) {
    const Point along = direction_of(plot.longest_edge().line);
    const Segment breadth = plot.span_along(right_of(along));
    const int strips = 1 + static_cast<int>(length_of(breadth) / 6);
    bool is_ploughed = draft.lots.percent(60);
    Plot left = plot;
    for (int strip = 1; strip <= strips; ++strip) {
        const Point balk = breadth.at((strip + (strip == strips ? 1 : draft.lots.either_way(0.2))) / strips);
        sow(draft, left.beside({balk, balk - along}, {}).shrunk(0.35),
            is_ploughed ? Terrain::ploughed : Terrain::meadow);
        left = left.beside({balk, balk + along}, {});
        is_ploughed = !is_ploughed;
    }
    return std::nullopt;
}

std::optional<Fencing> common(Draft& draft, const Plot& plot) {
    for (const Clearing& clearing : clearings_in(draft.lots, plot, one_for_each(110, plot), 2.8)) {
        if (draft.materials.has_trees && draft.lots.percent(50)) {
            draft.add_tree(draft.warp(clearing.at));
        } else {
            add_patch(draft, Terrain::scrub, clearing);
        }
    }
    return std::nullopt;
}

std::optional<Fencing> bare(Draft& /*draft*/, const Plot& /*plot*/) {
    return std::nullopt;
}

std::optional<Fencing> copse(Draft& draft, const Plot& plot) {
    draft.lay(Terrain::woods, blob_in(draft.lots, plot, 0.7));
    add_trees(draft, plot, 3);
    return std::nullopt;
}

std::optional<Fencing> wood(Draft& draft, const Plot& plot) {
    draft.lay(Terrain::woods, blob_in(draft.lots, plot, 1.1));
    return std::nullopt;
}

std::optional<Fencing> knoll(Draft& draft, const Plot& plot) {
    draft.lay(Terrain::hill, blob_in(draft.lots, plot, 1.12));
    const Terrain top = draft.lots.percent(50) ? Terrain::rocks : Terrain::scrub;
    draft.lay(top, blob_in(draft.lots, plot, 0.5));
    return std::nullopt;
}

std::optional<Fencing> rough(Draft& draft, const Plot& plot) {
    bool is_rocky = draft.lots.percent(40);
    for (const Clearing& clearing : clearings_in(draft.lots, plot, 1 + one_for_each(45, plot), 5)) {
        // They run together a little.
        add_patch(draft, is_rocky ? Terrain::rocks : Terrain::scrub, {clearing.at, clearing.radius * 1.2});
        is_rocky = !is_rocky && draft.lots.percent(70);
    }
    add_trees(draft, plot, 1);
    return std::nullopt;
}

std::optional<Fencing> shell_holes(Draft& draft, const Plot& plot) {
    draft.lay(Terrain::mud, blob_in(draft.lots, plot));
    for (const Clearing& clearing : clearings_in(draft.lots, plot, 1, 3.6)) {
        add_patch(draft, Terrain::scrub, clearing);
    }
    add_craters(draft, plot, one_for_each(26, plot));
    return std::nullopt;
}

std::optional<Fencing> stray_shells(Draft& draft, const Plot& plot) {
    add_craters(draft, plot, one_for_each(90, plot));
    return std::nullopt;
}

std::optional<Fencing> dunes(Draft& draft, const Plot& plot) {
    draft.lay(Terrain::dunes, blob_in(draft.lots, plot, 1.15));
    for (const Clearing& clearing : clearings_in(draft.lots, plot, one_for_each(130, plot), 3.4)) {
        add_patch(draft, Terrain::scrub, clearing);
    }
    return std::nullopt;
}

std::optional<Fencing> palm_grove(Draft& draft, const Plot& plot) {
    draft.lay(Terrain::palms, blob_in(draft.lots, plot, 0.88));
    return draft.lots.percent(50) ? std::optional(Fencing{Terrain::low_wall}) : std::nullopt;
}

std::optional<Fencing> oasis(Draft& draft, const Plot& plot) {
    draft.lay(Terrain::palms, blob_in(draft.lots, plot));
    draft.lay(Terrain::water, blob_in(draft.lots, plot, 0.46));
    return std::nullopt;
}

} // namespace sandtable::generator
