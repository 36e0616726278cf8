#pragma once

#include "engine/data/result.hpp"
#include "engine/data/value.hpp"

#include <optional>
#include <span>

namespace sandtable {

inline constexpr std::size_t max_json_depth = 32;

/// Reads UTF-8 JSON, with or without a byte order mark. A refusal gives the line and column.
Result<Value> parse_json(std::string_view text);
/// The same, where `{"#":2}` stands for the second of the attachments.
Result<Value> parse_json_with(std::string_view text, std::span<const Bytes> attachments);

/// One line of JSON. Numbers read back exactly, and bytes are written in base64.
std::string to_json(const Value& value);
/// The same, but that bytes are referred to by their place among the attachments, and added if they are new.
std::string to_json(const Value& value, std::vector<Bytes>& attachments);

/// The text of one member of the object that a file starts with. It reads no further than that member.
std::optional<std::string> peek_at_member(std::string_view json, std::string_view key);

/// Counts lists and objects.
bool is_deeper_than(std::size_t levels, const Value& value);

} // namespace sandtable
