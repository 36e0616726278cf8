#include "app/paper/rosters/workbook.hpp"

#include "app/paper/rosters/package.hpp"
#include "engine/data/codec.hpp"
#include "engine/data/text.hpp"
#include <algorithm>
#include <map>

namespace sandtable::rosters {
namespace {

constexpr std::size_t most_sheets = 100;
constexpr std::size_t last_row = 10'000;
constexpr std::size_t last_column = 256;
/// Over all the sheets. A short file can say that one long cell is repeated without end.
constexpr std::size_t most_held_bytes = 64U << 20U;

std::size_t count_in(std::string_view digits, std::size_t otherwise) {
    return digits.empty() ? otherwise
                          : static_cast<std::size_t>(std::clamp(parse_number(digits).value_or(0), 0.0, 1e9));
}

/// As the spreadsheet would show it, without the noise in its last places.
std::string number_text(std::string_view stored) {
    const std::optional<double> number = parse_number(stored);
    return number ? fmt::format("{:.15g}", *number) : std::string(stored);
}

class SheetKeeper {
public:
    void start(std::string_view name) {
        if (sheets_.size() == most_sheets) {
            throw BadData(fmt::format("has more than the limit of {} sheets", most_sheets));
        }
        sheets_.push_back({as_valid_text(shortened(name, 100))});
    }

    /// Both count from 0.
    void put(std::size_t row, std::size_t column, const std::string& text) {
        if (text.empty()) {
            return;
        }
        if (row >= last_row || column >= last_column) {
            throw BadData(fmt::format("has cells past row {} or column {}, which are the limits, in {}",
                                      last_row, last_column, in_quotes(sheets_.back().name)));
        }
        std::vector<Cells>& rows = sheets_.back().rows;
        rows.resize(std::max(rows.size(), row + 1));
        const std::size_t more_cells = column + 1 - std::min(rows[row].size(), column + 1);
        held_ += text.size() + more_cells * sizeof(std::string);
        if (held_ > most_held_bytes) {
            throw BadData(
                fmt::format("holds more than the limit of {} MB of cells: copy the list into a new one",
                            most_held_bytes >> 20U));
        }
        rows[row].resize(rows[row].size() + more_cells);
        rows[row][column] = tidied(as_valid_text(text));
    }

    std::vector<Sheet> finished() && {
        std::erase_if(sheets_, [](const Sheet& sheet) { return sheet.rows.empty(); });
        return std::move(sheets_);
    }

private:
    std::vector<Sheet> sheets_;
    std::size_t held_ = 0;
};

std::string xlsx_text(pugi::xml_node item) {
    std::string text;
    walk(item, [&](pugi::xml_node node) {
        text += local(node.name()) == "t" ? node.child_value() : "";
        // These are guides to pronunciation.
        return local(node.name()) != "rPh";
    });
    return text;
}

std::string xlsx_cell(pugi::xml_node cell, std::span<const std::string> shared) {
    const std::string_view type = attribute(cell, "t");
    const std::string_view value =
        cell.find_child([](pugi::xml_node node) { return local(node.name()) == "v"; }).child_value();
    if (type == "s") {
        const std::size_t index = count_in(value, shared.size());
        return index < shared.size() ? shared[index] : "";
    }
    if (type == "b") {
        return value == "1" ? "yes" : "no";
    }
    if (type == "inlineStr") {
        return xlsx_text(cell);
    }
    return type.empty() || type == "n" ? number_text(value) : std::string(value);
}

/// From 1, for a reference such as "AB12".
std::size_t xlsx_column(std::string_view reference, std::size_t otherwise) {
    std::size_t column = 0;
    for (const char letter : reference.substr(
             0, std::min<std::size_t>(4, reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ")))) {
        column = 26 * column + (letter - 'A' + 1);
    }
    return column == 0 ? otherwise : column;
}

void read_xlsx(Package& package, SheetKeeper& keeper) {
    std::map<std::string, std::string, std::less<>> parts;
    std::string shared_part;
    for_each_named(*package.read("xl/_rels/workbook.xml.rels"), "Relationship", [&](pugi::xml_node link) {
        const std::string target(attribute(link, "Target"));
        const std::string& part = parts[std::string(attribute(link, "Id"))] =
            target.starts_with('/') ? target.substr(1) : "xl/" + target;
        shared_part = attribute(link, "Type").ends_with("/sharedStrings") ? part : shared_part;
    });
    std::vector<std::string> shared;
    if (package.has(shared_part)) {
        for_each_named(*package.read(shared_part), "si",
                       [&](pugi::xml_node item) { shared.push_back(xlsx_text(item)); });
    }
    for_each_named(*package.read("xl/workbook.xml"), "sheet", [&](pugi::xml_node sheet) {
        if (const std::string_view state = attribute(sheet, "state"); !state.empty() && state != "visible") {
            return;
        }
        keeper.start(attribute(sheet, "name"));
        std::size_t row = 0;
        for_each_named(*package.read(parts[std::string(attribute(sheet, "id"))]), "row",
                       [&](pugi::xml_node line) {
                           row = std::max<std::size_t>(1, count_in(attribute(line, "r"), row + 1));
                           std::size_t column = 0;
                           for_each_named(line, "c", [&](pugi::xml_node cell) {
                               column = xlsx_column(attribute(cell, "r"), column + 1);
                               keeper.put(row - 1, column - 1, xlsx_cell(cell, shared));
                           });
                       });
    });
}

std::string ods_cell(pugi::xml_node cell) {
    const std::string_view type = attribute(cell, "value-type");
    if (type == "float") {
        return number_text(attribute(cell, "value"));
    }
    if (type == "boolean") {
        return attribute(cell, "boolean-value") == "true" ? "yes" : "no";
    }
    std::string text;
    walk(cell, [&](pugi::xml_node node) {
        const std::string_view name = local(node.name());
        text += std::ranges::count(names("p", "s", "tab", "line-break"), name) > 0 ? " " : node.value();
        return name != "annotation";
    });
    return std::string(trimmed(text));
}

void read_ods_row(pugi::xml_node line, std::size_t row, std::size_t repeats, SheetKeeper& keeper) {
    std::size_t column = 0;
    for (const pugi::xml_node cell : line.children()) {
        if (!local(cell.name()).ends_with("table-cell")) {
            continue;
        }
        const std::size_t across = count_in(attribute(cell, "number-columns-repeated"), 1);
        const std::string text = ods_cell(cell);
        for (std::size_t place = 0; !text.empty() && place < across * repeats; ++place) {
            keeper.put(row + place / across, column + place % across, text);
        }
        column += across;
    }
}

void read_ods(Package& package, SheetKeeper& keeper) {
    for_each_named(*package.read("content.xml"), "spreadsheet", [&](pugi::xml_node book) {
        for_each_named(book, "table", [&](pugi::xml_node table) {
            keeper.start(attribute(table, "name"));
            std::size_t row = 0;
            for_each_named(table, "table-row", [&](pugi::xml_node line) {
                const std::size_t repeats = count_in(attribute(line, "number-rows-repeated"), 1);
                read_ods_row(line, row, repeats, keeper);
                row += repeats;
            });
        });
    });
}

} // namespace

bool is_workbook(std::string_view bytes) {
    return bytes.starts_with("PK\3\4");
}

Result<std::vector<Sheet>> sheets_in(std::string_view bytes) {
    SheetKeeper keeper;
    try {
        Package package(bytes);
        if (package.has("xl/workbook.xml")) {
            read_xlsx(package, keeper);
        } else if (package.has("content.xml")) {
            read_ods(package, keeper);
        } else {
            return refuse("it is a zip file, but no .xlsx or .ods spreadsheet, nor a .rosz army list: export "
                          "it from its program as one of those, or as CSV");
        }
    } catch (const BadData& fault) {
        return refuse("the spreadsheet {}", fault.what());
    }
    std::vector<Sheet> sheets = std::move(keeper).finished();
    return sheets.empty() ? refuse("the spreadsheet has nothing in it")
                          : Result<std::vector<Sheet>>(std::move(sheets));
}

} // namespace sandtable::rosters
