#pragma once

#include "engine/data/result.hpp"
#include "engine/data/value.hpp"
#include <string>
#include <string_view>
#include <vector>

namespace sandtable::rosters {

// Spreadsheets as text.

using Cells = std::vector<std::string>;

/// As UTF-8 with plain line ends, from UTF-8, from UTF-16 with its byte order mark, or else Windows-1252.
Result<std::string> text_from(std::string_view bytes);

struct Rows {
    /// Empty ones too, so that they are numbered as a spreadsheet numbers them. Cells are trimmed.
    std::vector<Cells> rows;
    /// The first row, from 1, that opens a quotation and never closes it; 0 if none does.
    std::size_t unclosed = 0;
};

Rows rows_of(std::string_view text, char separator);

/// Any text that a spreadsheet would take for a formula gets an apostrophe, which `rows_of` takes off again.
std::string line_of(const Cells& cells, char separator, std::string_view ending = "\r\n");
/// For programs to read: with commas and a plain line end, and numbers and flags as JSON writes them.
std::string plain_line_of(const Value::List& values);

} // namespace sandtable::rosters
