#pragma once

#include "rules/table/units.hpp"

namespace sandtable {

/// A length as people write one: 72, 72in, 72", 6 ft, 180cm, 25mm, 3km.
struct TypedLength {
    double amount = 0;
    /// None for a bare number.
    std::optional<Unit> unit;

    /// A bare number is in the unit shown.
    Length in(Units units) const;
};

/// It must be more than nothing.
Result<TypedLength> parse_length(std::string_view text);

} // namespace sandtable
