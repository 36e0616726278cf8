#include "app/paper/pdf/printable.hpp"

#include "engine/data/text.hpp"

#include <algorithm>

namespace sandtable {

std::string printable(std::string_view words) {
    constexpr char32_t stand_in = 0xFFFD;
    std::u32string letters = letters_of(words);
    const auto is_no_character = [](char32_t code) {
        return code == 0 || code == stand_in || (code >= 0xFDD0 && code <= 0xFDEF) ||
               (code & 0xFFFEU) == 0xFFFEU;
    };
    std::ranges::replace_if(letters, is_no_character, U'?');
    return as_utf8(letters);
}

} // namespace sandtable
