#pragma once

#include "app/scene/scene.hpp"

// The parts that pieces of every game are drawn from. Each side has a shape, so that they can be told apart
// without colour.

namespace sandtable {

/// From the centre to the farthest side of the base.
Length reach_of(const Piece& piece);

/// A point given in the piece's own frame: x to its right and y to its rear, in table units.
Point on_piece(const Piece& piece, Point offset);

Footprint disc(Point at, Length radius);
/// Points along a circle, clockwise from one bearing through `sweep` degrees.
std::vector<Point> arc(Point centre, Length radius, Angle from, double sweep);

/// The pips of a die's face, on a grid from −1 to 1.
std::vector<Point> pips_of(int face);

/// A base in its side's colour, with a shadow, dashed round if hidden.
void add_base(Scene& scene, const Piece& piece, double opacity = 1);
void add_name(Scene& scene, const Piece& piece, double opacity = 1);
/// On a base that is already there.
void add_portrait(Scene& scene, const Piece& piece, const PictureFile& picture);
/// A man on a base of his side's shape. With a portrait, he is drawn only if he is not simply standing.
void add_soldier(Scene& scene, const Piece& piece, Stance stance, Arm arm, double opacity = 1);
Uniform uniform_of(Side side);
/// On a base that is already there, which it fills.
void add_model(Scene& scene, const Piece& piece, Model model, Colour tint = colours::white);
/// Its side's shape, at the back corner of a base that is not round.
void add_side_badge(Scene& scene, const Piece& piece);
/// A pennant on a base, with its name: an objective, or a jump-off point.
void add_flag(Scene& scene, const Piece& piece);
void add_status(Scene& scene, const Piece& piece, std::string text, Colour colour);
/// A ring just outside the base.
void add_halo(Layer& layer, const Piece& piece, const Pen& pen);

} // namespace sandtable
