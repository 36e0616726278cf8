#pragma once

#include "app/paper/rosters/csv.hpp"

namespace sandtable::rosters {

// Spreadsheets as their programs save them: .xlsx and .ods.

struct Sheet {
    std::string name;
    /// Empty ones too, so that they are numbered as the spreadsheet numbers them.
    std::vector<Cells> rows;
};

inline constexpr std::size_t most_unpacked_bytes = 16U << 20U;

bool is_workbook(std::string_view bytes);
/// Those that are not hidden or empty. A cell is its text, or its formula's last value.
Result<std::vector<Sheet>> sheets_in(std::string_view bytes);

} // namespace sandtable::rosters
