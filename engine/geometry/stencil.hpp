#pragma once

#include "engine/geometry/shape.hpp"

namespace sandtable {

/// The shape of a template. A circle or a rectangle is laid by its centre; a cone or a line starts at its
/// position and runs along its facing.
struct Stencil {
    enum class Form { round, rect, cone, line };

    Form form = Form::round;
    /// A circle's diameter, or the size along the facing.
    Length length = inches(3);
    /// Across a rectangle or a line.
    Length width = inches(1);
    /// A cone's whole angle, up to 180°.
    double degrees = 45;

    /// How far it reaches in front of its position.
    Length ahead() const { return form == Form::round || form == Form::rect ? length / 2 : length; }
    bool operator==(const Stencil& other) const;
};

constexpr auto names_of(Stencil::Form /*tag*/) {
    return names("round", "rect", "cone", "line");
}

/// `{"round": diameter}`, `{"rect": [width, depth]}`, `{"cone": [length, degrees]}` or `{"line": [length,
/// width]}`.
template <>
struct Codec<Stencil> {
    static Value write(const Stencil& stencil);
    static Stencil read(const Value& value, const About& about);
};

struct LaidStencil {
    Stencil stencil;
    Point at{};
    Angle facing;
};

enum class Coverage { none, partly, wholly };

constexpr auto names_of(Coverage /*tag*/) {
    return names("none", "partly", "wholly");
}

/// Exact, for a cone too. A touch is `partly`; touching the edge from the inside is still `wholly`.
Coverage coverage_of(const Footprint& base, const LaidStencil& laid);

/// For drawing: a cone's curve is made of short straight sides.
Footprint footprint_of(const LaidStencil& laid);

} // namespace sandtable
