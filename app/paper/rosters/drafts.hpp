#pragma once

#include "app/paper/rosters/roster.hpp"

namespace sandtable::rosters {

// How each kind of roster becomes commands.

struct RowCommand {
    std::size_t row = 0;
    Value command;
};

struct Draft {
    std::vector<RowCommand> orders;
    std::string summary;
};

/// The columns that one kind of roster may have, and what makes commands of its rows.
struct Reader {
    Columns columns;
    std::function<Result<Draft>(const View& view, const Listing& listing, Side side)> draft;
    /// It is only for a roster that has something in one of these. With none, it is for any.
    std::vector<std::string_view> marks;
    /// Other columns go on the units' cards, and are not left out.
    bool keeps_cards = false;
};

inline const Column side_column{"side", Input::choice, {}, choices_for<Side>({})};

/// Every column that a piece of the game can have.
Columns piece_columns(const GamePapers& game, const View& view);
/// A row whose id is on the table changes that piece, and any other adds one.
Result<Draft> draft_pieces(const GamePapers& game, const View& view, const Listing& listing, Side side);

/// One of a row's values, which `values_of` has already checked.
template <class T>
T value_or(const Value& value, T otherwise) {
    return value.is_null() ? otherwise : decode<T>(value, any_side).value_or(otherwise);
}

} // namespace sandtable::rosters
