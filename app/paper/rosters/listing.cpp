#include "app/paper/rosters/listing.hpp"

#include "app/paper/rosters/army_list.hpp"
#include "engine/data/text.hpp"
#include "engine/picture/raster.hpp"
#include "rules/table/typed_length.hpp"
#include <algorithm>
#include <regex>

namespace sandtable::rosters {
namespace {

constexpr std::size_t most_title_rows = 50;
constexpr std::size_t most_columns = 256;

/// What other people's lists call a column, the likeliest first.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> other_headings{
    {{"name",
      "unit-name unit units model figure soldier troop troops description einheit nom nombre nome naam"},
     {"count", "qty qty. quantity number no. no # amount models figures figs men anzahl menge quantité "
               "cantidad aantal"},
     {"base", "base-size basing"},
     {"side", "seite camp bando"}}};

struct Heading {
    std::string_view words;
    /// "mm", in "Base (mm)".
    std::string_view unit;
};

Heading parts_of(std::string_view heading) {
    const std::size_t open = heading.rfind('(');
    if (open == std::string_view::npos || !heading.ends_with(')')) {
        return {heading};
    }
    const std::string_view unit = heading.substr(open + 1, heading.size() - open - 2);
    const auto length = parse_length(fmt::format("1 {}", unit));
    return length && length->unit ? Heading{heading.substr(0, open), unit} : Heading{heading};
}

std::vector<std::string> keys_under(const Cells& row, std::span<const Column> columns) {
    std::vector<std::string_view> headings;
    for (const std::string& cell : std::span(row).first(std::min(row.size(), most_columns))) {
        headings.push_back(parts_of(cell).words);
    }
    std::vector<std::string> keys;
    for (std::size_t place = 0; place < headings.size(); ++place) {
        auto found = std::ranges::find_if(
            columns, [&](const Column& each) { return same_name(headings[place], each.key); });
        if (found == columns.end()) {
            found = std::ranges::find_if(columns, [&](const Column& each) {
                return same_name(row[place], each.title()) || same_name(headings[place], each.title());
            });
        }
        keys.emplace_back(found == columns.end() ? "" : found->key);
    }
    for (const auto& [key, others] : other_headings) {
        for (const std::string_view other : split(others, " ")) {
            const auto place = std::ranges::find_if(
                                   headings, [&](std::string_view each) { return same_name(each, other); }) -
                               headings.begin();
            if (place < std::ssize(keys) && keys[place].empty() && std::ranges::count(keys, key) == 0 &&
                std::ranges::count(columns, key, &Column::key) > 0) {
                keys[place] = key;
            }
        }
    }
    return keys;
}

/// More columns that are known make a better row of headings; and of equals, more that are filled.
using Merit = std::pair<std::ptrdiff_t, std::ptrdiff_t>;

std::pair<Layout, Merit> best_layout(std::span<const Cells> rows, std::span<const Column> columns) {
    const auto filled = [](const Cells& cells) { return std::ssize(cells) - std::ranges::count(cells, ""); };
    std::pair<Layout, Merit> best;
    for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows); ++index) {
        std::vector<std::string> keys = keys_under(rows[index], columns);
        const Merit merit(filled(keys), filled(rows[index]));
        if (merit.first > best.second.first || (best.second.first == 0 && merit > best.second)) {
            best = {{0, merit.first > 0 ? std::optional(index) : std::nullopt, std::move(keys)}, merit};
        }
    }
    return best;
}

Result<Sheet> sheet_of_text(std::string_view text, std::span<const Column> columns) {
    constexpr std::array separators{'\t', ';', ',', '|'};
    const char separator = std::ranges::max(separators, {}, [&](char each) {
        return best_layout(rows_of(shortened(text, 65'536), each).rows, columns).second;
    });
    auto [rows, unclosed] = rows_of(text, separator);
    if (unclosed > best_layout(rows, columns).first.heading_row.value_or(0)) {
        return refuse_row(unclosed, "a quotation mark is never closed");
    }
    return Sheet{"", std::move(rows)};
}

/// A spreadsheet's sums: the word, and then nothing but figures. It would come in as so many men called
/// Total.
bool is_of_totals(const Cells& row) {
    static const std::regex total(
        R"((grand |sub[ -]?|army )?(totals?|sum|summe|gesamt|totale|totaal)( points| pts| cost)?:?( ?\d.*)?)",
        std::regex::icase);
    static const std::regex figure(R"((|\$|£|€) ?[-+]?\d[\d ,.]*[a-z%. ]*)", std::regex::icase);
    const auto label = std::ranges::find_if_not(row, &std::string::empty);
    std::smatch parts;
    return label != row.end() && label->size() < 40 && std::regex_match(*label, parts, total) &&
           (parts[4].matched ||
            std::any_of(label + 1, row.end(), [](const std::string& cell) { return !cell.empty(); })) &&
           std::all_of(label + 1, row.end(), [](const std::string& cell) {
               return cell.empty() || (cell.size() < 40 && std::regex_match(cell, figure));
           });
}

/// The fence round rows that were copied from a message, or the rule under their headings.
bool is_only_marks(const Cells& row) {
    return row == Cells{"```"} || std::ranges::all_of(row, [](const std::string& cell) {
               return cell.empty() || (cell.size() > 2 && cell.find_first_not_of("-:") == std::string::npos);
           });
}

Result<Value> cells_under(const Cells& row, std::span<const std::string> keys,
                          std::span<const Heading> headings, bool may_run_on) {
    Value cells;
    for (std::size_t place = 0; place < row.size(); ++place) {
        const std::string& cell = row[place];
        if (!cell.empty() && place >= keys.size() && !may_run_on) {
            return refuse("{} is beyond the last column: put quotes round a cell with a separator in it",
                          in_quotes(cell));
        }
        if (!cell.empty() && place < keys.size() && !keys[place].empty()) {
            const bool takes_unit = place < headings.size() && !headings[place].unit.empty() &&
                                    parse_size(cell, Unit::inches, LengthOf::position)
                                        .map([](const TypedSize& size) { return !size.width.unit; })
                                        .value_or(false);
            const std::size_t end = cell.find_last_of("0123456789") + 1;
            cells.set(keys[place], takes_unit ? fmt::format("{} {}{}", cell.substr(0, end),
                                                            headings[place].unit, cell.substr(end))
                                              : cell);
        }
    }
    return cells;
}

/// In an army list, a name alone heads the units below it. Elsewhere it is one man. So it is a heading only
/// where the list shows that it writes every count: by a total, or by a count of 1.
void leave_out_headings(Listing& listing, std::span<const Cells> rows) {
    const bool counts_everything =
        std::ranges::any_of(listing.left_out, [](const auto& each) { return each.second == "a total"; }) ||
        std::ranges::any_of(listing.lines,
                            [](const Line& line) { return line.cells["count"] == Value("1"); });
    for (std::size_t index = 0; index + 1 < listing.lines.size(); ++index) {
        const Line& line = listing.lines[index];
        const Cells& row = rows[line.row - 1];
        const std::string* name =
            std::ssize(row) - std::ranges::count(row, "") == 1 ? line.cells["name"].text() : nullptr;
        if (name &&
            (name->ends_with(':') || (counts_everything && listing.lines[index + 1].cells["count"].text()))) {
            listing.left_out[line.row] = "a heading";
        }
    }
    std::erase_if(listing.lines, [&](const Line& line) { return listing.left_out.contains(line.row); });
}

Card card_under(const RosterFile& file, std::size_t index, const Cells& titles,
                std::span<const std::string> keys, const Cells& row) {
    Card card = file.cards.contains(index + 1) ? file.cards.at(index + 1) : Card();
    for (std::size_t place = 0; place < std::min({row.size(), titles.size(), keys.size()}); ++place) {
        // A list may have two columns of one name: a model's S, and then his weapon's.
        std::string name = titles[place];
        for (int use = 2; card.stats.find(name); ++use) {
            name = fmt::format("{} {}", titles[place], use);
        }
        if (keys[place].empty() && !titles[place].empty() && !row[place].empty()) {
            card.stats.set(name, row[place]);
        }
    }
    return card;
}

std::string usual_headings(std::span<const Column> columns) {
    std::vector<std::string_view> keys;
    std::ranges::transform(columns.first(std::min<std::size_t>(columns.size(), 4)), std::back_inserter(keys),
                           &Column::key);
    return joined(keys);
}

} // namespace

bool is_named_as_a_roster(const Path& path) {
    return std::ranges::any_of(split(roster_extensions, " "), [&](std::string_view each) {
        return same_name(each, to_text(path.extension()));
    });
}

Result<RosterFile> open_roster(std::string_view bytes, const std::optional<std::string>& encoding,
                               std::span<const Column> columns) {
    if (std::optional<Result<RosterFile>> army = army_list_in(bytes)) {
        return std::move(*army);
    }
    if (is_workbook(bytes)) {
        return sheets_in(bytes).map([](std::vector<Sheet> sheets) { return RosterFile{std::move(sheets)}; });
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return refuse("it is an old Excel file (.xls), or has a password: save it as .xlsx with none");
    }
    if (is_picture(bytes) || bytes.starts_with("%PDF-")) {
        return refuse("it is {}: copy its rows into a spreadsheet, and bring that in",
                      is_picture(bytes) ? "a picture" : "a PDF");
    }
    if (bytes.size() > most_roster_bytes) {
        return refuse("a roster can be {} MB at most", most_roster_bytes >> 20U);
    }
    const bool is_wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const bool is_assumed = !encoding && !is_wide && as_valid_text(bytes) != bytes;
    const std::string_view unicode = is_wide ? "UTF-16" : "UTF-8";
    return text_from(bytes, encoding.value_or(std::string(is_assumed ? usual_encoding : unicode)))
        .and_then([&](const std::string& text) { return sheet_of_text(text, columns); })
        .map([&](Sheet sheet) {
            return RosterFile{{std::move(sheet)}, is_assumed};
        });
}

Layout layout_of(const RosterFile& file, std::span<const Column> columns, std::optional<std::size_t> sheet) {
    if (!sheet) {
        sheet = std::ranges::max_element(
                    file.sheets, {},
                    [&](const Sheet& each) { return best_layout(each.rows, columns).second.first; }) -
                file.sheets.begin();
    }
    Layout layout = best_layout(file.sheets[*sheet].rows, columns).first;
    layout.sheet = *sheet;
    return layout;
}

Result<Listing> listing_of(const RosterFile& file, const Layout& layout, std::span<const Column> columns) {
    const Sheet& sheet = file.sheets[layout.sheet];
    const Cells titles = layout.heading_row ? sheet.rows[*layout.heading_row] : Cells();
    std::vector<Heading> headings;
    std::ranges::transform(std::span(titles).first(std::min(titles.size(), most_columns)),
                           std::back_inserter(headings), parts_of);
    Listing listing;
    std::vector<std::string> keys = layout.keys;
    for (std::size_t place = 0; place < keys.size(); ++place) {
        const std::string title = place < titles.size() ? titles[place] : "";
        if (std::ranges::count(columns, keys[place], &Column::key) == 0) {
            keys[place].clear();
            listing.ignored.push_back(title);
        } else if (std::count(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(place), keys[place]) >
                   0) {
            return refuse_row(layout.heading_row.value_or(0) + 1,
                              fmt::format("there are two columns for {}",
                                          in_quotes(same_name(title, keys[place]) ? title : keys[place])));
        }
    }
    if (listing.ignored.size() == keys.size()) {
        return refuse("there is no row of headings, such as {}", usual_headings(columns));
    }
    std::erase(listing.ignored, "");
    for (std::size_t index = layout.heading_row ? *layout.heading_row + 1 : 0; index < sheet.rows.size();
         ++index) {
        const Cells& row = sheet.rows[index];
        // In a workbook, a cell out there is a note. In text it is a sign of a stray separator.
        const auto cells = cells_under(row, keys, headings, !sheet.name.empty() || !layout.heading_row);
        if (!cells) {
            return refuse_row(index + 1, cells.error().reason);
        }
        if (is_of_totals(row)) {
            listing.left_out[index + 1] = "a total";
        } else if (!cells->is_null() && row != titles && !is_only_marks(row)) {
            listing.lines.push_back({index + 1, *cells, card_under(file, index, titles, keys, row)});
        }
        if (listing.lines.size() > most_lines) {
            return refuse("there must be from 1 to {} rows below the headings, and there are more",
                          most_lines);
        }
    }
    leave_out_headings(listing, sheet.rows);
    if (listing.lines.empty()) {
        return refuse("there must be from 1 to {} rows below the headings, not 0", most_lines);
    }
    return listing;
}

} // namespace sandtable::rosters
