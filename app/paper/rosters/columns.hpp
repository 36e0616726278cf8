#pragma once

#include "app/paper/rosters/csv.hpp"
#include "engine/data/form.hpp"
#include "rules/table/card.hpp"
#include "rules/table/units.hpp"
#include <span>

namespace sandtable::rosters {

// A roster's columns, and what their cells hold.

struct Column {
    std::string_view key;
    Input input = Input::text;
    About about;
    std::span<const std::string_view> choices;
    /// For its lengths.
    Units units;
    /// It holds the id of another piece.
    bool is_a_reference = false;

    /// "Rounds loaded". The header may have this or the key.
    std::string title() const;
};

using Columns = std::vector<Column>;

/// A row below the header.
struct Line {
    /// As the spreadsheet numbers it.
    std::size_t row = 0;
    /// The text of each cell that is not empty, by its column's key.
    Value cells;
    /// Its stats are the cells under headings that are no column's.
    Card card;
};

/// The values in those of a line's cells that belong to the columns. A refusal names the row.
Result<Value> values_of(const Line& line, std::span<const Column> columns);
/// On a map in inches, a very large base says so.
std::string cell_for(const Value& value, std::optional<MapUnit> unit = std::nullopt);

tl::unexpected<Refusal> refuse_row(std::size_t row, std::string_view reason);

} // namespace sandtable::rosters
