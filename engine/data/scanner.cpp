#include "engine/data/scanner.hpp"

#include "engine/data/text.hpp"
#include <algorithm>
#include <array>
#include <locale>

namespace sandtable {

std::string with_plain_signs(std::string_view text) {
    static constexpr std::array<std::pair<std::u32string_view, std::string_view>, 18> plain{
        {{U"\u00A0\u2009\u202F\t\r\n", " "},
         {U"−–—‑", "-"},
         {U"×", "*"},
         {U"’‘′´`", "'"},
         {U"”“″", "\""},
         {U"≥", ">="},
         {U"≤", "<="},
         {U"⁄", "/"},
         {U"½", " 1/2"},
         {U"¼", " 1/4"},
         {U"¾", " 3/4"},
         {U"⅓", " 1/3"},
         {U"⅔", " 2/3"},
         {U"⅛", " 1/8"},
         {U"⅜", " 3/8"},
         {U"⅝", " 5/8"},
         {U"⅞", " 7/8"},
         {U"Ø⌀", "ø"}}};
    std::string typed;
    for (const char32_t letter : letters_of(text)) {
        const auto found = std::ranges::find_if(
            plain, [&](const auto& each) { return each.first.find(letter) != std::u32string_view::npos; });
        typed += found == plain.end() ? as_utf8({&letter, 1}) : std::string(found->second);
    }
    return joined(split(typed, " "), " ");
}

std::string plainly_typed(std::string_view text) {
    std::string typed = with_plain_signs(text);
    std::ranges::transform(typed, typed.begin(), [](char byte) {
        return byte == '*' ? 'x' : std::tolower(byte, std::locale::classic());
    });
    return typed;
}

std::optional<Scanner::Found> Scanner::take(const std::regex& pattern) {
    std::smatch match;
    if (!std::regex_search(rest_, match, pattern,
                           std::regex_constants::match_continuous | std::regex_constants::match_not_null)) {
        return std::nullopt;
    }
    Found found(match);
    rest_ = std::string(trimmed(match.suffix().str()));
    return found;
}

} // namespace sandtable
