#pragma once

#include "app/scene/art/figure_painter.hpp"
#include "app/scene/art/model_painter.hpp"
#include "app/scene/colour.hpp"
#include "app/scene/haze.hpp"
#include "engine/geometry/region.hpp"
#include "engine/picture/picture_file.hpp"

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
    /// If it has one, a screen fills that in place of the region. Paper keeps the hard edge.
    std::optional<Haze> haze;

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

/// A player's picture, cut to the shape of a base.
struct Likeness {
    PictureFile picture;
    Shape base;

    bool operator==(const Likeness&) const = default;
};

struct Sprite {
    /// Nothing is a puff of smoke.
    using Subject = std::variant<std::monostate, FigureLook, ModelLook, Likeness>;

    Subject subject;
    Point at{};
    Angle facing;
    Length across;
    Colour tint = colours::white;

    bool is_smoke() const { return std::holds_alternative<std::monostate>(subject); }
    bool operator==(const Sprite&) const = default;
};

using SceneItem = std::variant<Plate, Wash, Stroke, Dot, Sprite>;
using Layer = std::vector<SceneItem>;

struct Label {
    /// When labels compete for room, the earlier kinds win. Names and statuses are dropped rather than moved
    /// far.
    enum class Kind { badge, result, measure, tag, counter, status, name, place };

    Kind kind = Kind::measure;
    Point at{};
    std::string text;
    Colour colour = colours::text;
    /// The size of the thing labelled, to keep off it. A badge or a place sits right on its point.
    Length clearance;
    double opacity = 1;

    bool is_minor() const { return kind >= Kind::counter; }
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

/// A scene at one instant, with the one that it differs little from.
struct LiveScene {
    /// The table with no tool in use. It is the same object until the view changes, so its picture can be
    /// kept.
    std::shared_ptr<const Scene> still;
    Scene now;

    bool operator==(const LiveScene& other) const { return now == other.now; }
};

} // namespace sandtable
