#pragma once

#include "engine/data/result.hpp"
#include "engine/data/value.hpp"
#include <string>
#include <string_view>
#include <vector>

namespace sandtable::rosters {

// Spreadsheets as text.

using Cells = std::vector<std::string>;

/// As UTF-8 with plain line ends. The encoding goes by its usual name.
Result<std::string> text_from(std::string_view bytes, const std::string& encoding);

/// A cell on one line, with no space round it and no apostrophe that only guards a formula.
std::string tidied(std::string_view typed);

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
