#pragma once

#include "app/ui/widgets/controls.hpp"
#include "engine/dice/shown_die.hpp"

// Figures as pictures. Each is drawn in the current ImGui window.

namespace sandtable::ui {

/// Takes up a row of that height, and gives its box to draw in.
Box row(double height);
/// The part of a box between two distances from its left, at the usual scale. One that is not positive, but
/// for a `from` of 0, counts from its right.
Box slice(const Box& box, double from, double to);
/// The part of a box between two distances from its top.
Box band(const Box& box, double top, double bottom);
/// The current pane, less a margin at its top left and another at its bottom right.
Box pane_box(Point before = {}, Point after = {});

void draw_plate(const Box& box, Colour fill, Colour edge = colours::none);
/// A bar, filled from the left.
void draw_meter(const Box& box, double fraction, Colour colour);
void draw_side_shape(Point centre, double radius, Side side);
/// A row of dots from `first` rightwards: `full` solid ones, and then `empty` rings. Gives where it ends.
double draw_pips(Point first, int full, int empty, double radius, Colour colour);

/// It fills a square box, and is dark if it does not count.
void draw_die(const Box& box, const ShownDie& die);

struct Series {
    Side side = Side::neutral;
    std::vector<int> values;
};

/// Lines over points numbered from 0, each with its last value written beside it.
/// It shows at least as far as `reach` on each side of 0.
void line_chart(std::span<const Series> lines, double height, int reach = 0);

} // namespace sandtable::ui
