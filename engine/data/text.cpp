#include "engine/data/text.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace sandtable {
namespace {

char folded(char letter) {
    if (letter == ' ' || letter == '_') {
        return '-';
    }
    return std::tolower(letter, std::locale::classic());
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string as_valid_text(std::string_view bytes) {
    std::string text;
    utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

std::optional<std::string> from_utf16(std::string_view bytes) try {
    const std::size_t high = bytes.starts_with("\xFE\xFF") ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) * 256 +
                                       static_cast<unsigned char>(bytes[at + 1 - high]));
    }
    std::string text;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return bytes.size() % 2 == 0 ? std::optional(text) : std::nullopt;
} catch (const utf8::exception&) {
    return std::nullopt;
}

std::u32string letters_of(std::string_view text) {
    const std::string valid = as_valid_text(text);
    std::u32string letters;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(letters));
    return letters;
}

std::string as_utf8(std::u32string_view letters) {
    std::string text;
    utf8::utf32to8(letters.begin(), letters.end(), std::back_inserter(text));
    return text;
}

std::string_view shortened(std::string_view text, std::size_t most_bytes) {
    if (text.size() <= most_bytes) {
        return text;
    }
    const std::string_view start = text.substr(0, most_bytes);
    return start.substr(0, utf8::find_invalid(start.begin(), start.end()) - start.begin());
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> runs;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        runs.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return runs;
}

std::string joined(std::span<const std::string_view> words, std::string_view separator) {
    return fmt::format("{}", fmt::join(words, separator));
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
    return fmt::format("{}", fmt::join(words, separator));
}

bool same_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(trimmed(a), trimmed(b), {}, folded, folded);
}

std::string spoken(std::string_view name) {
    std::string words(name);
    std::ranges::replace_if(
        words, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    return words;
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text.front() = std::toupper(text.front(), std::locale::classic());
    }
    return text;
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string with_sign(int number) {
    return number < 0 ? fmt::format("−{}", -number) : fmt::format("{}{}", number > 0 ? "+" : "", number);
}

std::string in_quotes(std::string_view text) {
    const std::string_view shown = shortened(text, 60);
    return fmt::format("'{}{}'", shown, shown.size() < text.size() ? "…" : "");
}

std::optional<double> parse_number(std::string_view text) {
    std::string digits(trimmed(text));
    std::ranges::replace(digits, ',', '.');
    // A stream, because Apple's standard library has no from_chars for doubles.
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double number = 0;
    if (stream >> number && stream.eof() && std::isfinite(number)) {
        return number;
    }
    return std::nullopt;
}

} // namespace sandtable
