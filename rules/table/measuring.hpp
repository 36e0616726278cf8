#pragma once

#include "rules/table/view.hpp"

#include <variant>

namespace sandtable {

/// One end of a ruler: a piece's base, or a bare point.
using End = std::variant<Point, PieceId>;

template <>
struct Codec<End> {
    static Value write(const End& end);
    static End read(const Value& value, const About& about);
};

struct Measure {
    static constexpr std::string_view name = "measure";
    End from;
    End to;

    static void fields(auto field) {
        field("from", &Measure::from, {.required = true});
        field("to", &Measure::to, {.required = true});
    }
};

struct Measurement {
    /// Base edge to base edge.
    Gap gap;
    /// Centre to centre.
    Sighting sighting;
};

Result<Measurement> measure(const View& view, const Measure& question);

} // namespace sandtable
