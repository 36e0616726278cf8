#include "app/scene/piece_art.hpp"
#include "app/scene/side_shape.hpp"

#include <cmath>
#include <glm/ext/vector_int2.hpp>

namespace sandtable {
namespace {

Length breadth_of(const Piece& piece) {
    return std::min(piece.base.width, piece.base.depth);
}

/// A round base is too small to read from across a room, so it stands on its side's shape, which is larger.
void add_side_shape(Scene& scene, const Piece& piece, double opacity) {
    const Length radius = piece.base.width * (piece.side == Side::red ? 0.6 : 0.5) +
                          std::min(piece.base.width, inches(1)) * (piece.side == Side::red ? 0.06 : 0.15);
    scene.bases.emplace_back(Plate{side_shape(piece.side, piece.at, radius),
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
    const FigureLook look{uniform_of(piece.side), stance, arm};
    const Length across = breadth_of(piece) * figure_span;
    const Point shadow_at = piece.at + Point(0.05, 0.06) * breadth_of(piece).units();
    scene.pieces.emplace_back(
        Sprite{look, shadow_at, piece.facing, across, colours::black.faded(0.4 * opacity)});
    scene.pieces.emplace_back(
        Sprite{look, piece.at, piece.facing, across, colours::white.faded(std::sqrt(opacity))});
}

Uniform uniform_of(Side side) {
    return side == Side::blue || side == Side::yellow || side == Side::orange ? Uniform::grey
                                                                              : Uniform::khaki;
}

void add_model(Scene& scene, const Piece& piece, Model model, Colour tint) {
    const Point size(piece.base.width.units(), piece.base.depth.units());
    const double longest = std::max(size.x, size.y);
    // Rounded, so that like bases share one picture.
    const glm::ivec2 shape = glm::max(glm::round(size / longest * 16.0), Point(1));
    const bool is_in_ranks = model == Model::foot || model == Model::cavalry;
    const glm::ivec2 ranks = glm::clamp(
        glm::round(size / (model == Model::foot ? Point(0.55, 0.62) : Point(0.7, 1.5))), Point(1), Point(16));
    const ModelLook look{model,   uniform_of(piece.side),    colours::pale(piece.side).rgb, shape.x,
                         shape.y, is_in_ranks ? ranks.x : 1, is_in_ranks ? ranks.y : 1};
    const Length across(longest * model_span);
    const Point shadow_at = piece.at + Point(0.05, 0.06) * std::min(1.5, breadth_of(piece).units());
    scene.pieces.emplace_back(
        Sprite{look, shadow_at, piece.facing, across, colours::black.faded(0.4 * tint.alpha)});
    scene.pieces.emplace_back(Sprite{look, piece.at, piece.facing, across, tint});
}

void add_side_badge(Scene& scene, const Piece& piece) {
    if (piece.base.form != Shape::Form::round) {
        const Point corner = Point(-piece.base.width.units(), piece.base.depth.units()) *
                             (piece.base.form == Shape::Form::oval ? 0.35 : 0.5);
        scene.pieces.emplace_back(Plate{
            side_shape(piece.side, on_piece(piece, corner), std::min(breadth_of(piece) * 0.24, inches(0.4))),
            colours::of(piece.side),
            {colours::white, 1.2}});
    }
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
