#pragma once

#include "engine/geometry/shape.hpp"
#include "rules/table/units.hpp"

namespace sandtable {

// The one reader of lengths, behind every field, flag and column: 72, 4'6", 5½ in, 6 feet, 1,80 m, 60 x 35 mm
// oval.

struct TypedLength {
    double amount = 0;
    /// None for a bare number.
    std::optional<Unit> unit;

    /// A bare number is in the unit shown.
    Length in(Units units) const;
};

/// What a length is of, which settles the ones that make sense.
enum class LengthOf {
    /// Any, even none or less.
    position,
    /// More than nothing.
    size,
    /// The same; and a few metres are the table's own, as no map of the ground is so small.
    table
};

/// One length, or a width and a depth.
struct TypedSize {
    TypedLength width;
    std::optional<TypedLength> depth;
    /// If it is named.
    std::optional<Shape::Form> form;

    /// With no form named, one length is round and two are a rectangle.
    Result<Shape> shape_in(Units units) const;
};

/// `bare` is the unit that a bare number will be taken in.
Result<TypedSize> parse_size(std::string_view text, Unit bare, LengthOf measure = LengthOf::size);
Result<TypedLength> parse_length(std::string_view text, Unit bare = Unit::inches,
                                 LengthOf measure = LengthOf::size);

/// A number with no unit, read in the same way. 1.500 is plainly a fraction if 1500 is more than `most`.
Result<double> parse_amount(std::string_view text, double most = About().max);

} // namespace sandtable
