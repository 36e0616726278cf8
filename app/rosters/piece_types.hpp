#pragma once

#include "app/rosters/columns.hpp"
#include "rules/table/view.hpp"

namespace sandtable::rosters {

/// One of a game's types of piece, as its field list describes it.
struct PieceType {
    std::span<const std::string_view> kinds;
    /// A position is two of them, x and y.
    Columns columns;
    Value usual;
};

/// The game's main type first, and tokens last.
std::vector<PieceType> piece_types(const View& view);
/// Null for a kind that none has.
const PieceType* type_of(std::span<const PieceType> types, std::string_view kind);

/// The fields of `place` as a roster's values.
Value with_x_and_y(Value fields);

} // namespace sandtable::rosters
