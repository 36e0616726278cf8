#pragma once

#include "engine/geometry/stencil.hpp"
#include "rules/table/piece.hpp"

#include <variant>

// Rulers, rings and templates. Each is also the command that leaves it on the table.

namespace sandtable {

/// One end of a ruler: a piece's base, or a bare point.
using End = std::variant<Point, PieceId>;

template <>
struct Codec<End> {
    static Value write(const End& end);
    static End read(const Value& value, const About& about);
};

inline constexpr std::size_t most_waypoints = 1000;
inline constexpr std::size_t most_marks = 1000;

struct Ruler {
    static constexpr std::string_view name = "ruler";
    /// Its start, any waypoints, and its end. An end on a piece follows the piece.
    std::vector<End> through;
    /// An end is that one figure, where it would be the nearest of its unit.
    std::optional<bool> figures;

    static void fields(auto field) {
        field("through", &Ruler::through, {.required = true, .longest = most_waypoints});
        field("figures", &Ruler::figures);
    }
    bool operator==(const Ruler&) const = default;
};

/// All the ground within a range of a piece's base or its unit's, or the part of it in an arc ahead.
struct Ring {
    static constexpr std::string_view name = "ring";
    PieceId id;
    Length range;
    double arc = 360;

    static void fields(auto field) {
        field("id", &Ring::id, {.required = true});
        field("range", &Ring::range, {.required = true, .min = 0.01, .max = shape_size_limits.max});
        field("arc", &Ring::arc, {.min = 0, .max = 360});
    }
    bool operator==(const Ring&) const = default;
};

struct Template {
    static constexpr std::string_view name = "template";
    Stencil stencil;
    Point at{};
    Angle facing;
    /// The host's rulings on borderline pieces.
    std::vector<PieceId> add;
    std::vector<PieceId> drop;

    LaidStencil laid() const { return {stencil, at, facing}; }

    static void fields(auto field) {
        field("shape", &Template::stencil, {.required = true});
        field("at", &Template::at, {.required = true});
        field("facing", &Template::facing);
        field("add", &Template::add, {.longest = max_pieces});
        field("drop", &Template::drop, {.longest = max_pieces});
    }
    bool operator==(const Template&) const = default;
};

/// One thing left on the table: exactly one of the three.
struct Mark {
    int number = 0;
    std::optional<Ruler> ruler;
    std::optional<Ring> ring;
    std::optional<Template> laid;

    static void fields(auto field) {
        field("number", &Mark::number, {.required = true, .min = 1});
        field("ruler", &Mark::ruler);
        field("ring", &Mark::ring);
        field("template", &Mark::laid);
    }
    bool operator==(const Mark&) const = default;
};

} // namespace sandtable
