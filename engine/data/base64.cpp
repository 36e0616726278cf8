#include "engine/data/base64.hpp"

#include <array>
#include <cstdint>

namespace sandtable {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t skipped_digit = 64;
constexpr std::uint8_t not_a_digit = 65;

constexpr auto digit_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(not_a_digit);
    for (const char space : std::string_view(" \t\r\n=")) {
        values[space] = skipped_digit;
    }
    for (std::uint8_t value = 0; value < 64; ++value) {
        values[base64_digits[value]] = value;
    }
    return values;
}();

} // namespace

std::string base64_of(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    const auto byte = [&](std::size_t at) {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
    };
    char* out = text.data();
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::uint32_t bits = byte(start) << 16U | byte(start + 1) << 8U | byte(start + 2);
        *out++ = base64_digits[bits >> 18U];
        *out++ = base64_digits[bits >> 12U & 63U];
        *out++ = start + 1 < bytes.size() ? base64_digits[bits >> 6U & 63U] : '=';
        *out++ = start + 2 < bytes.size() ? base64_digits[bits & 63U] : '=';
    }
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char digit : text) {
        const std::uint8_t value = digit_values[static_cast<unsigned char>(digit)];
        if (value == not_a_digit) {
            return std::nullopt;
        }
        if (value == skipped_digit) {
            continue;
        }
        bits = bits << 6U | value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            *out++ = static_cast<char>(bits >> held);
        }
    }
    bytes.resize(out - bytes.data());
    return bytes;
}

} // namespace sandtable
