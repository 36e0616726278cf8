#include "app/paper/rosters/columns.hpp"

#include "engine/data/text.hpp"
#include "engine/geometry/shape.hpp"
#include <algorithm>
#include <cmath>
#include <regex>

namespace sandtable::rosters {
namespace {

constexpr std::size_t most_title_rows = 50;

const Column* column_headed(std::string_view heading, std::span<const Column> columns) {
    auto found =
        std::ranges::find_if(columns, [&](const Column& each) { return same_name(heading, each.key); });
    if (found == columns.end()) {
        found = std::ranges::find_if(columns,
                                     [&](const Column& each) { return same_name(heading, each.title()); });
    }
    return found == columns.end() ? nullptr : &*found;
}

struct Header {
    char separator = ',';
    std::size_t index = 0;
    std::ptrdiff_t known = 0;
};

/// The row that names the most columns, under the separator that lets it.
Header header_in(std::string_view text, std::span<const Column> columns) {
    Header best;
    for (const char separator : {'\t', ';', ','}) {
        const std::vector<Cells> rows = rows_of(text.substr(0, 65'536), separator).rows;
        for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows); ++index) {
            const auto known = std::ranges::count_if(rows[index], [&](const std::string& cell) {
                return column_headed(cell, columns) != nullptr;
            });
            best = known > best.known ? Header{separator, index, known} : best;
        }
    }
    return best;
}

Result<std::vector<const Column*>> columns_under(const Cells& headings, std::span<const Column> columns) {
    std::vector<const Column*> found;
    for (const std::string& heading : headings) {
        const Column* column = column_headed(heading, columns);
        if (column && std::ranges::count(found, column) > 0) {
            return refuse("there are two columns for {}", in_quotes(heading));
        }
        found.push_back(column);
    }
    return found;
}

Result<Value> cells_under(const Cells& row, std::span<const Column* const> order) {
    Value cells;
    for (std::size_t place = 0; place < row.size(); ++place) {
        if (!row[place].empty() && place >= order.size()) {
            return refuse("{} is beyond the last column: put quotes round a cell with a separator in it",
                          in_quotes(row[place]));
        }
        if (!row[place].empty() && order[place]) {
            cells.set(order[place]->key, row[place]);
        }
    }
    return cells;
}

/// A spreadsheet's sums: the word, and then nothing but numbers. It would come in as so many men called
/// Total.
bool is_of_totals(const Cells& row) {
    const auto label = std::ranges::find_if_not(row, &std::string::empty);
    static const std::regex total("(grand |sub-?)?totals?:?", std::regex::icase);
    return label != row.end() && label->size() < 20 && std::regex_match(*label, total) &&
           std::any_of(label + 1, row.end(), [](const std::string& cell) { return !cell.empty(); }) &&
           std::all_of(label + 1, row.end(),
                       [](const std::string& cell) { return cell.empty() || parse_number(cell); });
}

std::string usual_headings(std::span<const Column> columns) {
    std::vector<std::string_view> keys;
    std::ranges::transform(columns.first(std::min<std::size_t>(columns.size(), 4)), std::back_inserter(keys),
                           &Column::key);
    return joined(keys);
}

Value flag_in(std::string_view cell) {
    const auto is = [&](std::string_view word) { return same_name(cell, word); };
    if (std::ranges::any_of(names("yes", "y", "true", "1", "x"), is)) {
        return true;
    }
    if (std::ranges::any_of(names("no", "n", "false", "0", "-"), is)) {
        return false;
    }
    throw BadData("yes or no", cell);
}

Value number_in(const std::string& cell, const Column& column) {
    static const std::regex thousands("[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}");
    const std::optional<double> number = parse_number(cell);
    if (number && std::abs(*number) * 1000 <= column.about.max && std::regex_match(cell, thousands)) {
        throw BadData(fmt::format("is {}, which could be thousands or a fraction: leave out the separator, "
                                  "or give two decimals",
                                  in_quotes(cell)));
    }
    const Value value = number ? Value(*number) : Value(cell);
    return column.input == Input::whole ? static_cast<double>(read_whole(value, column.about))
                                        : read_number(value, column.about);
}

/// A diameter, or a width and a depth; in the map's unit unless it says millimetres.
Value shape_in(const std::string& cell) {
    static const std::regex sizes(R"(([0-9.,]+) *(?:(?:x|×) *([0-9.,]+))? *(mm|in|")?)", std::regex::icase);
    std::smatch parts;
    const bool matches = cell.size() < 60 && std::regex_match(cell, parts, sizes);
    const auto size = [&](std::size_t part) {
        const auto number = matches ? parse_number(parts.str(part)) : std::nullopt;
        if (!number) {
            throw BadData("a diameter, or a width and depth such as 2 x 1 or 40 x 20 mm", cell);
        }
        return Length(*number / (same_name(parts.str(3), "mm") ? 25.4 : 1));
    };
    const Length width = size(1);
    return encode(parts[2].matched ? Shape::rect(width, size(2)) : Shape::round(width));
}

Value value_in(const std::string& cell, const Column& column) {
    switch (column.input) {
    case Input::flag: return flag_in(cell);
    case Input::whole:
    case Input::number: return number_in(cell, column);
    case Input::choice: return column.choices[read_choice(cell, column.choices)];
    case Input::shape: return shape_in(cell);
    default: return read_text(cell, column.about);
    }
}

std::string decimals(double number, double parts) {
    return fmt::format("{}", std::round(number * parts) / parts + 0.0);
}

} // namespace

std::string Column::title() const {
    if (about.label.empty()) {
        return key == "hq" ? "HQ" : capitalised(spoken(key));
    }
    return std::string(about.label);
}

tl::unexpected<Refusal> refuse_row(std::size_t row, std::string_view reason) {
    return refuse("row {}: {}", row, reason);
}

Result<Listing> listing_from(std::string_view bytes, std::span<const Column> columns) {
    const auto text = bytes.size() > most_roster_bytes
                          ? refuse("a roster can be {} MB at most", most_roster_bytes >> 20U)
                          : text_from(bytes);
    if (!text) {
        return refused(text);
    }
    const Header header = header_in(*text, columns);
    if (header.known == 0) {
        return refuse("there is no row of headings, such as {}", usual_headings(columns));
    }
    const auto [rows, unclosed] = rows_of(*text, header.separator);
    if (unclosed > header.index) {
        return refuse_row(unclosed, "a quotation mark is never closed");
    }
    const Cells& headings = rows[header.index];
    const auto order = columns_under(headings, columns);
    if (!order) {
        return refuse_row(header.index + 1, order.error().reason);
    }
    Listing listing;
    std::ranges::copy_if(headings, std::back_inserter(listing.ignored), [&](const std::string& heading) {
        return !heading.empty() && !column_headed(heading, columns);
    });
    for (std::size_t index = header.index + 1; index < rows.size(); ++index) {
        const auto cells = cells_under(rows[index], *order);
        if (!cells) {
            return refuse_row(index + 1, cells.error().reason);
        }
        // Rows copied from a message may end with its fence.
        if (!cells->is_null() && rows[index] != headings && rows[index] != Cells{"```"} &&
            !is_of_totals(rows[index])) {
            listing.lines.push_back({index + 1, *cells});
        }
    }
    if (listing.lines.empty() || listing.lines.size() > most_lines) {
        return refuse("there must be from 1 to {} rows below the headings, not {}", most_lines,
                      listing.lines.size());
    }
    return listing;
}

Result<Value> values_of(const Line& line, std::span<const Column> columns) {
    Value values = Value::Object();
    const auto read = guarded([&] {
        for (const Column& column : columns) {
            if (const std::string* cell = line.cells[column.key].text()) {
                reading(column.key, [&] { values.set(column.key, value_in(*cell, column)); });
            }
        }
    });
    return read ? Result<Value>(values) : refuse_row(line.row, read.error().reason);
}

std::string cell_for(const Value& value) {
    if (const bool* flag = value.flag()) {
        return *flag ? "yes" : "no";
    }
    if (const double* number = value.number()) {
        return decimals(*number, 100);
    }
    if (const auto shape = value.object() ? decode<Shape>(value) : refuse("not a shape")) {
        const std::string width = decimals(shape->width.units(), 1e4);
        return shape->form == Shape::Form::round ? width
                                                 : width + " x " + decimals(shape->depth.units(), 1e4);
    }
    return value.text() ? *value.text() : "";
}

} // namespace sandtable::rosters
