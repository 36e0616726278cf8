#pragma once

#include "app/art/figure_painter.hpp"
#include "app/render/colour.hpp"
#include "engine/geometry/region.hpp"

#include <variant>

// A scene is plain drawing data in table coordinates. Screens make one from a view; only the painter knows
// about pixels.

namespace sandtable {

struct Pen {
    Colour colour = colours::none;
    /// In pixels at the usual size of the interface, whatever the zoom.
    double width = 2;
    bool dashed = false;
    /// A dark edge, so that the line reads on sand as well as on woods.
    bool cased = false;
    /// The least width on the table, for a line that is part of a piece and should grow with it.
    Length on_table;

    bool operator==(const Pen&) const = default;
};

/// A bright line for rulers and templates.
constexpr Pen marking(Colour colour, double width = 2) {
    return {.colour = colour, .width = width, .cased = true};
}

constexpr Pen dashes(Colour colour, double width = 2) {
    return {.colour = colour, .width = width, .dashed = true, .cased = true};
}

struct Plate {
    Footprint footprint;
    Colour fill = colours::none;
    Pen edge;

    bool operator==(const Plate&) const = default;
};

struct Wash {
    Region region;
    Colour fill = colours::none;
    Pen edge;

    bool operator==(const Wash&) const = default;
};

struct Stroke {
    std::vector<Point> points;
    Pen pen;
    bool arrow = false;

    bool operator==(const Stroke&) const = default;
};

/// A dot of a fixed size on the screen: a handle, or the end of a ruler.
struct Dot {
    Point at{};
    Colour fill = colours::white;
    double radius = 4;

    bool operator==(const Dot&) const = default;
};

struct Sprite {
    /// A puff of smoke if empty.
    std::optional<FigureLook> figure;
    Point at{};
    Angle facing;
    Length across;
    Colour tint = colours::white;

    bool operator==(const Sprite&) const = default;
};

using Layer = std::vector<std::variant<Plate, Wash, Stroke, Dot, Sprite>>;

struct Label {
    /// When labels compete for room, the earlier kinds win. Names and statuses are dropped rather than moved
    /// far.
    enum class Kind { badge, result, measure, tag, status, name, place };

    Kind kind = Kind::measure;
    Point at{};
    std::string text;
    Colour colour = colours::text;
    /// The size of the thing labelled, to keep off it. A badge or a place sits right on its point.
    Length clearance;
    double opacity = 1;

    bool operator==(const Label&) const = default;
};

struct Scene {
    // From the bottom up.
    Layer scenery;
    Layer zones;
    Layer bases;
    Layer pieces;
    Layer marks;
    std::vector<Label> labels;
    /// Ground that labels should not cover.
    std::vector<Box> occupied;

    bool operator==(const Scene&) const = default;
};

} // namespace sandtable
