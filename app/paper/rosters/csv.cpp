#include "app/paper/rosters/csv.hpp"

#include "app/host/system/system.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include <algorithm>
#include <optional>

namespace sandtable::rosters {
namespace {

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (!text.substr(index).starts_with("\r\n")) {
            plain += text[index] == '\r' ? '\n' : text[index];
        }
    }
    return plain;
}

/// With any number of apostrophes before it, so that a name that begins with one survives the round trip.
bool looks_like_a_formula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos && cell.find_first_of("=+-@") == first &&
           (cell[first] != '-' || !parse_number(cell.substr(first)));
}

struct Quoted {
    std::string content;
    /// Just past the closing mark; none if there is no such mark.
    std::size_t end = std::string_view::npos;
};

Quoted quoted_from(std::string_view text, std::size_t opening) {
    Quoted cell;
    for (std::size_t at = opening + 1; at < text.size(); ++at) {
        if (text[at] == '"' && !text.substr(++at).starts_with('"')) {
            cell.end = at;
            break;
        }
        cell.content += text[at];
    }
    return cell;
}

} // namespace

Result<std::string> text_from(std::string_view bytes, const std::string& encoding) {
    const auto text = as_utf8(bytes, encoding);
    if (!text && text.error() == Undecoded::unknown_encoding) {
        return refuse("{} is not the name of an encoding, such as UTF-8, windows-1252 or windows-1251",
                      in_quotes(encoding));
    }
    if (!text || text->find('\0') != std::string::npos) {
        return refuse("it is not text in {}: give its encoding, or save it from the spreadsheet as .xlsx or "
                      "as CSV in UTF-8",
                      encoding);
    }
    return with_plain_line_ends(without_byte_order_mark(*text));
}

std::string tidied(std::string_view typed) {
    constexpr std::string_view hard_space = "\u00A0";
    std::string cell;
    while (!typed.empty()) {
        const bool is_hard = typed.starts_with(hard_space);
        cell += is_hard || typed.front() == '\n' ? ' ' : typed.front();
        typed.remove_prefix(is_hard ? hard_space.size() : 1);
    }
    const std::string_view bare = trimmed(cell);
    return std::string(bare.starts_with('\'') && looks_like_a_formula(bare) ? bare.substr(1) : bare);
}

Rows rows_of(std::string_view text, char separator) {
    const std::string ends{separator, '\n'};
    const auto next = [&](std::size_t found) { return std::min(found, text.size()); };
    Rows read{std::vector<Cells>(1)};
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t first = next(text.find_first_not_of(' ', at));
        std::size_t end = next(text.find_first_of(ends, at));
        std::string cell(text.substr(at, end - at));
        if (text.substr(first).starts_with('"')) {
            Quoted inner = quoted_from(text, first);
            const std::size_t after = next(text.find_first_not_of(' ', inner.end));
            // A pasted cell is not quoted, though it may begin with a nickname that is.
            if (inner.end == std::string_view::npos) {
                read.unclosed = read.unclosed == 0 ? read.rows.size() : read.unclosed;
            } else if (after == next(text.find_first_of(ends, after))) {
                cell = std::move(inner.content);
                end = after;
            }
        }
        read.rows.back().push_back(tidied(cell));
        if (text.substr(end).starts_with('\n')) {
            read.rows.emplace_back();
        }
        at = end + 1;
    }
    return read;
}

std::string line_of(const Cells& cells, char separator, std::string_view ending) {
    Cells written;
    for (const std::string& cell : cells) {
        std::string safe = looks_like_a_formula(cell) ? "'" : "";
        for (const char byte : cell) {
            safe.append(byte == '"' ? 2 : 1, byte);
        }
        // Every separator is quoted, as the spreadsheet that opens it may split at another than ours.
        written.push_back(cell.find_first_of("\",;\t\r\n") == std::string::npos ? safe : '"' + safe + '"');
    }
    return joined(written, std::string(1, separator)).append(ending);
}

std::string plain_line_of(const Value::List& values) {
    Cells cells;
    for (const Value& value : values) {
        cells.push_back(value.text() ? *value.text() : std::string(value.is_null() ? "" : to_json(value)));
    }
    return line_of(cells, ',', "\n");
}

} // namespace sandtable::rosters
