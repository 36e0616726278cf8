#include "app/print/printable.hpp"

#include <array>
#include <bit>

namespace sandtable {
namespace {

bool continues_a_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// `bytes` is one byte and all those that continue it.
bool is_a_character(std::string_view bytes) {
    const auto first = static_cast<unsigned char>(bytes.front());
    if (bytes.size() == 1) {
        return first != 0 && first < 0x80;
    }
    // A code under the least for its length has a shorter spelling, which is the only lawful one.
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (bytes.size() >= least.size() || static_cast<std::size_t>(std::countl_one(first)) != bytes.size()) {
        return false;
    }
    char32_t code = first & (0x7FU >> bytes.size());
    for (const char byte : bytes.substr(1)) {
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    const bool is_set_aside = (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFEU) == 0xFFFEU;
    return code >= least[bytes.size()] && code <= 0x10FFFF && !is_surrogate && !is_set_aside;
}

} // namespace

std::string printable(std::string_view words) {
    std::string sound;
    while (!words.empty()) {
        std::size_t length = 1;
        const bool is_ascii = static_cast<unsigned char>(words.front()) < 0x80;
        while (!is_ascii && length < words.size() && continues_a_letter(words[length])) {
            ++length;
        }
        const std::string_view letter = words.substr(0, length);
        sound += is_a_character(letter) ? letter : "?";
        words.remove_prefix(length);
    }
    return sound;
}

} // namespace sandtable
