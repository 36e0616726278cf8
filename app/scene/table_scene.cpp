#include "app/scene/table_scene.hpp"

#include "app/scene/piece_art.hpp"

#include <cmath>

namespace sandtable {
namespace {

void add_arrow(Scene& scene, const Token& token) {
    const double size = std::min(token.base.width, token.base.depth).units();
    const auto at = [&](double x, double y) { return on_piece(token, Point(x, y) * size); };
    scene.pieces.emplace_back(
        Plate{{{at(0, -0.32), at(0.24, 0.16), at(-0.24, 0.16)}}, colours::pale(token.side)});
}

Model model_for(Look look) {
    using enum Model;
    return row_for(std::array{foot, foot, horseman, foot, cavalry, tank, carrier, lorry, gun, ship}, look);
}

void add_smoke(Scene& scene, const Area& cloud) {
    const Point size(cloud.shape.width.units(), cloud.shape.depth.units());
    const double puff = std::max(std::min(size.x, size.y) / 2, std::max(size.x, size.y) / 12);
    const int count = std::clamp(static_cast<int>(4 * size.x * size.y / (puff * puff)), 12, 80);
    const Footprint ground = cloud.footprint();
    Layer shadows;
    Layer puffs;
    for (int index = 0; index < count; ++index) {
        // These two irrational steps spread points evenly with no pattern to see.
        const Point spread(std::fmod(index * 0.7549 + 0.5, 1), std::fmod(index * 0.5698 + 0.5, 1));
        const Point at = cloud.at + rotated((spread - 0.5) * size * 0.8, cloud.facing);
        if (touches(ground, footprint_of(at))) {
            const Length across(puff * (1 + 0.2 * (index % 3)));
            shadows.emplace_back(
                Sprite{.at = at + puff * 0.2, .across = across, .tint = colours::black.faded(0.2)});
            puffs.emplace_back(
                Sprite{.at = at, .across = across, .tint = {index % 3 == 0 ? 0xB9B8B6U : 0xF2F0EAU, 0.8}});
        }
    }
    scene.scenery.insert(scene.scenery.end(), shadows.begin(), shadows.end());
    scene.scenery.insert(scene.scenery.end(), puffs.begin(), puffs.end());
    scene.zones.emplace_back(Plate{ground, colours::none, dashes(colours::white.faded(0.8), 1.2)});
}

/// The roof is lifted off, as it would be on a real table.
void add_inside(Scene& scene, const Feature& building, const Map& map) {
    const Region floor = united(std::span(&building.points, 1));
    scene.scenery.emplace_back(Wash{floor, Colour{0x7D6A52}});
    const Box bounds = bounds_of(building.points);
    const double board = std::max(0.4, bounds.size().y / 60);
    Region dark_boards;
    for (int index = 0; 2 * index * board < bounds.size().y; ++index) {
        const double top = bounds.min.y + 2 * index * board;
        dark_boards.rings.push_back(
            region_of({{bounds.min.x, top}, {bounds.max.x, top + board}}).rings.front());
    }
    scene.scenery.emplace_back(
        Wash{floor & dark_boards, colours::black.faded(0.09), {colours::black.faded(0.16), 1}});
    const Length half_wall = inches(0.16);
    for_each_segment(building.points, true, [&](const Segment& wall) {
        scene.scenery.emplace_back(Plate{footprint_of(wall).grown(half_wall), Colour{0xD8D0BE}});
    });
    const Box near_by = bounds.grown(0.2);
    for (const Feature& opening : map.features) {
        const bool is_door = opening.kind == Terrain::door;
        if ((is_door || opening.kind == Terrain::window) && near_by.contains(opening.points.front())) {
            const Colour open = is_door ? Colour{0x7D6A52} : Colour{0x86AFC0};
            scene.scenery.emplace_back(
                Plate{footprint_of(Segment{opening.points.front(), opening.points.back()}).grown(half_wall),
                      opening.closed.value_or(false) ? Colour{0x43301F} : open});
        }
    }
}

} // namespace

void add_table(Scene& scene, const View& view) {
    const std::vector<const Piece*> pieces = view.pieces();
    for (const Feature& feature : view.map().features) {
        const bool is_unseen = feature.unseen.value_or(false);
        // A picture cannot show whether its door is open now.
        if (is_unseen && feature.kind == Terrain::door) {
            scene.scenery.emplace_back(Stroke{feature.points, feature.closed.value_or(false)
                                                                  ? marking(Colour{0xB9824A}, 3)
                                                                  : dashes(colours::white.faded(0.7), 1.5)});
        }
        if (feature.kind != Terrain::building || is_unseen) {
            continue;
        }
        const Box bounds = bounds_of(feature.points);
        if (std::ranges::any_of(pieces, [&](const Piece* piece) {
                return bounds.contains(piece->at) && encloses(feature.points, piece->at);
            })) {
            add_inside(scene, feature, view.map());
        }
    }
    for (const Area& cloud : view.table().smoke) {
        add_smoke(scene, cloud);
    }
    if (!view.fog().rings.empty()) {
        scene.scenery.emplace_back(
            Wash{view.fog(), Colour{0x0A0E14, 0.52}, {}, haze_of(view.fog(), {{0, 0}, view.map().size})});
    }
}

void add_token(Scene& scene, const Token& token) {
    const Look look = token.portrait ? Look::arrow : token.look.value_or(Look::arrow);
    if (look == Look::soldier) {
        add_soldier(scene, token, Stance::standing, Arm::rifle);
        return;
    }
    // The sea shows through a ship's base.
    add_base(scene, token, look == Look::ship ? 0.4 : 1);
    if (look != Look::arrow) {
        add_model(scene, token, model_for(look));
    } else if (!token.portrait) {
        add_arrow(scene, token);
    }
    add_side_badge(scene, token);
}

void add_named_token(Scene& scene, const Token& token) {
    if (token.kind == Token::Kind::marker) {
        add_flag(scene, token);
    } else {
        add_token(scene, token);
        add_name(scene, token);
    }
}

void add_acetate(Layer& layer, const Footprint& footprint, Colour tint) {
    layer.emplace_back(Plate{footprint, tint.faded(0.28), marking(tint, 2.5)});
}

Region ground_of(std::span<const Footprint> footprints) {
    std::vector<Polygon> outlines;
    for (const Footprint& footprint : footprints) {
        outlines.push_back(outline_of(footprint));
    }
    return united(outlines);
}

Colour colour_of(Sight sight) {
    return row_for(std::array{colours::good, colours::wary, colours::bad}, sight);
}

} // namespace sandtable
