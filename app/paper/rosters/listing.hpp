#pragma once

#include "app/paper/rosters/columns.hpp"
#include "app/paper/rosters/workbook.hpp"
#include "engine/data/files.hpp"
#include <map>

namespace sandtable::rosters {

// From a file's bytes to a roster's lines: which sheet, which row has the headings, and which column is
// which.

inline constexpr std::size_t most_lines = 5000;
inline constexpr std::size_t most_roster_bytes = 4U << 20U;
/// Spreadsheets in western Europe and the Americas save CSV in this, and do not say so.
inline constexpr std::string_view usual_encoding = "windows-1252";

inline constexpr std::string_view roster_extensions = ".csv .xlsx .ods .ros .rosz .tsv .txt .xls .xlsm";
bool is_named_as_a_roster(const Path& path);

struct RosterFile {
    /// Text has one. Never empty.
    std::vector<Sheet> sheets;
    /// It is text, but not Unicode, and nobody has said what it is. It has been read in the usual encoding.
    bool is_encoding_assumed = false;
    /// What an army list says of a unit besides, by the number of the unit's first row.
    std::map<std::size_t, Card> cards;
};

/// The columns help to find which separator a text uses.
Result<RosterFile> open_roster(std::string_view bytes, const std::optional<std::string>& encoding,
                               std::span<const Column> columns);

/// How a file's rows are to be read. The player can change any of it.
struct Layout {
    std::size_t sheet = 0;
    /// From 0. None if the rows start with no headings.
    std::optional<std::size_t> heading_row;
    /// For each of the sheet's columns, the key of the one that it is; empty to leave it out.
    std::vector<std::string> keys;

    bool operator==(const Layout&) const = default;
};

/// By the row whose headings name the most columns, in that sheet or else in any.
Layout layout_of(const RosterFile& file, std::span<const Column> columns,
                 std::optional<std::size_t> sheet = std::nullopt);

struct Listing {
    std::vector<Line> lines;
    /// The headings that are no column's.
    std::vector<std::string> ignored;
    /// What each row is that is no line, by its number: "a total".
    std::map<std::size_t, std::string_view> left_out;
};

Result<Listing> listing_of(const RosterFile& file, const Layout& layout, std::span<const Column> columns);

} // namespace sandtable::rosters
