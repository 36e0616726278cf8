#pragma once

#include "app/paper/rosters/csv.hpp"
#include "engine/data/form.hpp"
#include <span>

namespace sandtable::rosters {

// A roster's columns, and what their cells hold.

struct Column {
    std::string_view key;
    Input input = Input::text;
    About about;
    std::span<const std::string_view> choices;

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
};

struct Listing {
    std::vector<Line> lines;
    /// The headings that are no column's.
    std::vector<std::string> ignored;
};

inline constexpr std::size_t most_lines = 5000;
inline constexpr std::size_t most_roster_bytes = 4U << 20U;

/// Finds the separator and the header, wherever that is and in whatever order.
Result<Listing> listing_from(std::string_view bytes, std::span<const Column> columns);

/// The values in those of a line's cells that belong to the columns. A refusal names the row.
Result<Value> values_of(const Line& line, std::span<const Column> columns);
std::string cell_for(const Value& value);

tl::unexpected<Refusal> refuse_row(std::size_t row, std::string_view reason);

} // namespace sandtable::rosters
