#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

std::string_view trimmed(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);

/// With a stand-in for each byte that is not part of a letter in UTF-8.
std::string as_valid_text(std::string_view bytes);
/// For bytes that start with UTF-16's mark, as Notepad's "Unicode" does. None if they are not whole.
std::optional<std::string> from_utf16(std::string_view bytes);
std::u32string letters_of(std::string_view text);
std::string as_utf8(std::u32string_view letters);
/// At most that many bytes of it, ending on a whole letter.
std::string_view shortened(std::string_view text, std::size_t most_bytes);

/// The non-empty runs between any of the separator characters.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string joined(std::span<const std::string_view> words, std::string_view separator = ", ");
std::string joined(std::span<const std::string> words, std::string_view separator = ", ");

/// Compares names as people type them: case is ignored, and a space or underscore is a hyphen.
bool same_name(std::string_view a, std::string_view b);

/// "light-field" as "light field".
std::string spoken(std::string_view name);
std::string capitalised(std::string text);

/// "1 hit", "2 hits".
std::string counted(int count, std::string_view noun);
/// "+1", "−2", "0".
std::string with_sign(int number);

/// User text in quotes, cut short if it would swamp a message.
std::string in_quotes(std::string_view text);

/// The whole text as a finite number, with a decimal point or comma, whatever the locale.
std::optional<double> parse_number(std::string_view text);

} // namespace sandtable
