#include "app/scene/piece_art.hpp"

#include <cmath>

namespace sandtable {
namespace {

Length breadth_of(const Piece& piece) {
    return std::min(piece.base.width, piece.base.depth);
}

/// A round base is too small to read from across a room, so it stands on a larger diamond or disc.
void add_side_shape(Scene& scene, const Piece& piece, double opacity) {
    const Length side =
        piece.base.width + std::min(piece.base.width, inches(1)) * (piece.side == Side::red ? 0.1 : 0.3);
    const Shape shape = piece.side == Side::red ? Shape::rect(side, side) : Shape::round(side);
    scene.bases.emplace_back(Plate{footprint_of(shape, piece.at, Angle(45)),
                                   colours::of(piece.side).faded(opacity),
                                   {colours::pale(piece.side).faded(opacity), 1}});
}

} // namespace

Length reach_of(const Piece& piece) {
    const Point size = piece.footprint().bounds().size();
    return Length(std::max(size.x, size.y) / 2);
}

Point on_piece(const Piece& piece, Point offset) {
    return piece.at + rotated(offset, piece.facing);
}

Footprint disc(Point at, Length radius) {
    return footprint_of(at).grown(radius);
}

std::vector<Point> arc(Point centre, Length radius, Angle from, double sweep) {
    const int steps = std::max(1, static_cast<int>(std::ceil(sweep / 8)));
    std::vector<Point> points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(centre + heading(from + Angle(sweep * step / steps)) * radius.units());
    }
    return points;
}

std::vector<Point> pips_of(int face) {
    std::vector<Point> pips;
    const std::array<Point, 3> pairs{{{1, -1}, {1, 1}, {1, 0}}};
    for (const Point pip : std::span(pairs).first(face / 2)) {
        pips.insert(pips.end(), {pip, -pip});
    }
    if (face % 2 == 1) {
        pips.emplace_back(0, 0);
    }
    return pips;
}

void add_base(Scene& scene, const Piece& piece, double opacity) {
    const Footprint base = piece.footprint();
    const Point shadow_at = piece.at + Point(0.1, 0.12) * std::min(1.0, breadth_of(piece).units());
    scene.bases.emplace_back(Plate{footprint_of(piece.base, shadow_at, piece.facing)
                                       .grown(inches(piece.base.form == Shape::Form::round ? 0.15 : 0)),
                                   colours::black.faded(0.4 * opacity)});
    const bool round = piece.base.form == Shape::Form::round;
    if (round) {
        add_side_shape(scene, piece, opacity);
    }
    const Colour rim = round ? colours::black.faded(0.35) : colours::pale(piece.side);
    scene.bases.emplace_back(Plate{base, colours::of(piece.side).faded(opacity), {rim.faded(opacity), 1.2}});
    if (piece.hidden || piece.unseen) {
        add_halo(scene.pieces, piece, dashes(colours::white, 1.2));
    }
    scene.occupied.push_back(base.bounds());
}

void add_name(Scene& scene, const Piece& piece, double opacity) {
    scene.labels.push_back({Label::Kind::name, piece.at, piece.label() + (piece.hidden ? " (hidden)" : ""),
                            colours::pale(piece.side), reach_of(piece), opacity});
}

void add_portrait(Scene& scene, const Piece& piece, const PictureFile& picture) {
    // A rim of the base is left to show the side.
    const Length rim = breadth_of(piece) * (piece.base.form == Shape::Form::round ? 0.02 : 0.2);
    const Shape shape{piece.base.form, piece.base.width - rim, piece.base.depth - rim};
    scene.bases.emplace_back(
        Sprite{Likeness{picture, shape}, piece.at, piece.facing, std::max(shape.width, shape.depth)});
}

void add_soldier(Scene& scene, const Piece& piece, Stance stance, Arm arm, double opacity) {
    add_base(scene, piece, opacity);
    if (piece.portrait) {
        if (stance == Stance::standing && opacity == 1) {
            return;
        }
        scene.pieces.emplace_back(Plate{piece.footprint(), colours::ink.faded(0.55)});
    }
    const FigureLook look{piece.side == Side::blue ? Uniform::grey : Uniform::khaki, stance, arm};
    const Length across = breadth_of(piece) * figure_span;
    const Point shadow_at = piece.at + Point(0.05, 0.06) * breadth_of(piece).units();
    scene.pieces.emplace_back(
        Sprite{look, shadow_at, piece.facing, across, colours::black.faded(0.4 * opacity)});
    scene.pieces.emplace_back(
        Sprite{look, piece.at, piece.facing, across, colours::white.faded(std::sqrt(opacity))});
}

void add_flag(Scene& scene, const Piece& piece) {
    add_base(scene, piece);
    add_name(scene, piece);
    if (piece.portrait) {
        return;
    }
    const auto at = [&](double x, double y) { return piece.at + Point(x, y) * breadth_of(piece).units(); };
    scene.pieces.emplace_back(Plate{{{at(-0.16, -0.34), at(0.32, -0.14), at(-0.16, 0.06)}}, colours::white});
    scene.pieces.emplace_back(Stroke{{at(-0.16, -0.34), at(-0.16, 0.34)}, {colours::white, 1.5}});
}

void add_status(Scene& scene, const Piece& piece, std::string text, Colour colour) {
    scene.labels.push_back({Label::Kind::status, piece.at, std::move(text), colour, reach_of(piece)});
}

void add_halo(Layer& layer, const Piece& piece, const Pen& pen) {
    layer.emplace_back(
        Plate{piece.footprint().grown(std::min(breadth_of(piece), inches(1)) * 0.38), colours::none, pen});
}

} // namespace sandtable
