#pragma once

#include <string_view>
#include <vector>

namespace sandtable::printouts {

/// How one of a game's tables is set out on its reference sheet. An axis is `key`, for all of a field's
/// choices, or `key=a|b|c`. Every other field is as in the table's example.
struct Layout {
    std::string_view table;
    /// Each combination of their values is a row.
    std::vector<std::string_view> rows;
    std::string_view columns;
    /// Axes of one value.
    std::vector<std::string_view> fixed;
    /// The field of the ruling to show, if not the table's own outcome.
    std::string_view outcome;
};

} // namespace sandtable::printouts
