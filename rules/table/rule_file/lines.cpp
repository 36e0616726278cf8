#include "rules/table/rule_file/lines.hpp"

#include "engine/data/scanner.hpp"
#include "rules/table/rule_file/ruleset.hpp"
#include <locale>

namespace sandtable::rule_file {
namespace {

bool is_in_a_word(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80 || std::isalnum(byte, std::locale::classic());
}

/// Calls `visit` with each line and its number, however the lines end.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        on_line(number, [&] { visit(text.substr(0, end), number); });
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
}

Line heading_in(std::string_view line, int number, std::span<const std::string_view> kinds) {
    if (!line.ends_with(']')) {
        throw Mistake("a heading ends with ], and has nothing after that");
    }
    Cursor cursor(line.substr(1, line.size() - 2));
    const std::string_view kind = kinds[cursor.expect_any(kinds, "heading")];
    cursor.take(":");
    return {number, std::string(kind), std::string(cursor.rest())};
}

Line named_in(std::string_view line, int number) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || colon == 0) {
        throw Mistake(fmt::format("a line is a name, a colon and then the rest, as in \"Move: 6\"; not {}",
                                  in_quotes(line)));
    }
    Line named{number, std::string(trimmed(line.substr(0, colon))),
               std::string(trimmed(line.substr(colon + 1)))};
    if (named.name.size() > longest_stat_name) {
        throw Mistake(fmt::format("the name before the colon has {} letters at most", longest_stat_name));
    }
    return named;
}

} // namespace

Result<std::string> text_of_file(std::string_view bytes) {
    if (bytes.size() > 2 * most_bytes) {
        return refuse("a rule file can be {} KB at most", most_bytes >> 10U);
    }
    if (bytes.starts_with("{\\rtf") || bytes.starts_with("PK\3\4") || bytes.starts_with("%PDF")) {
        return refuse("it is a word processor's document: save it as plain text");
    }
    const bool is_wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const std::optional<std::string> text =
        is_wide ? from_utf16(bytes) : std::string(without_byte_order_mark(bytes));
    if (!text) {
        return refuse("it is damaged, or cut short");
    }
    return caught([&] {
               for_each_line(*text, [](std::string_view line, int /*number*/) {
                   if (as_valid_text(line) != line || line.find('\0') != std::string_view::npos) {
                       throw Mistake("it has letters that are not UTF-8: save the file as UTF-8 text");
                   }
               });
           })
        .map([&] { return *text; });
}

std::vector<Section> sections_of(std::string_view text, std::span<const std::string_view> kinds) {
    if (text.size() > most_bytes) {
        throw Mistake(fmt::format("a rule file can be {} KB at most", most_bytes >> 10U));
    }
    std::vector<Section> sections(1);
    for_each_line(text, [&](std::string_view whole, int number) {
        const std::string line = with_plain_signs(whole.substr(0, whole.find('#')));
        if (line.size() > longest_line) {
            throw Mistake(fmt::format("a line has {} letters at most", longest_line));
        }
        if (line.starts_with('[')) {
            sections.push_back({heading_in(line, number, kinds)});
        } else if (!line.empty()) {
            sections.back().lines.push_back(named_in(line, number));
        }
        if (sections.size() > most_sections + 1 || sections.back().lines.size() > most_lines_in_a_section) {
            throw Mistake(fmt::format("a file has {} headings at most, and {} lines under each",
                                      most_sections, most_lines_in_a_section));
        }
    });
    return sections;
}

bool Cursor::is_at(std::string_view words) const {
    return !words.empty() && same_name(rest_.substr(0, words.size()), words) &&
           (rest_.size() == words.size() || !is_in_a_word(words.back()) ||
            !is_in_a_word(rest_[words.size()]));
}

bool Cursor::take(std::string_view words) {
    return is_at(words) && !skip(words.size()).empty();
}

std::optional<std::size_t> Cursor::take_any(std::span<const std::string_view> choices) {
    std::optional<std::size_t> longest;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (is_at(choices[index]) && (!longest || choices[index].size() > choices[*longest].size())) {
            longest = index;
        }
    }
    skip(longest ? choices[*longest].size() : 0);
    return longest;
}

std::size_t Cursor::expect_any(std::span<const std::string_view> choices, std::string_view what) {
    if (const std::optional<std::size_t> found = take_any(choices)) {
        return *found;
    }
    const std::string_view rest = rest_;
    const std::string_view words = take_words();
    const std::string known =
        choices.empty() ? "" : fmt::format(": it can be {}", shortened(joined(choices), 300));
    throw Mistake(rest.empty() ? fmt::format("the line ends where a {} should be{}", what, known)
                               : fmt::format("{} is no {} here{}", in_quotes(words.empty() ? rest : words),
                                             what, known));
}

void Cursor::expect(std::string_view words) {
    if (!take(words)) {
        throw Mistake(fmt::format("{} is missing {}", in_quotes(words),
                                  rest_.empty() ? "at the end" : "before " + in_quotes(rest_)));
    }
}

void Cursor::expect_end() const {
    if (!rest_.empty()) {
        throw Mistake(fmt::format("{} is not understood", in_quotes(rest_)));
    }
}

std::optional<double> Cursor::take_number() {
    const std::string_view figures = rest_.substr(0, rest_.find_first_not_of("0123456789."));
    Cursor after(rest_.substr(figures.size()));
    const std::optional<std::size_t> unit =
        after.take_any(names("\"", "''", "inch", "inches", "in", "cm", "mm"));
    const std::string_view whole = rest_.substr(0, unit ? rest_.size() - after.rest_.size() : figures.size());
    const Amount amount = amount_of(whole);
    if (!std::holds_alternative<double>(amount) || (!unit && !is_at(whole))) {
        return std::nullopt;
    }
    skip(whole.size());
    return number_in(amount);
}

std::string_view Cursor::take_words() {
    std::string_view text = rest_.substr(0, rest_.find_first_of("(),<>=+*/"));
    for (const std::string_view joiner : {"and", "or", "if", "is", "has", "-"}) {
        const auto parts = parted_at(text, joiner);
        text = parts ? parts->first : text;
    }
    return trimmed(skip(text.size()));
}

std::string_view Cursor::skip(std::size_t bytes) {
    const std::string_view skipped = rest_.substr(0, bytes);
    rest_ = trimmed(rest_.substr(bytes));
    return skipped;
}

std::optional<std::pair<std::string_view, std::string_view>> parted_at(std::string_view text,
                                                                       std::string_view words) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
        Cursor rest(text.substr(at));
        if (depth == 0 && text[at] != ' ' && (words == "," || at == 0 || text[at - 1] == ' ') &&
            rest.take(words)) {
            return std::pair(trimmed(text.substr(0, at)), rest.rest());
        }
    }
    return std::nullopt;
}

} // namespace sandtable::rule_file
