#pragma once

#include "engine/data/result.hpp"
#include "engine/data/value.hpp"

namespace sandtable {

inline constexpr std::size_t max_json_depth = 32;

/// Reads UTF-8 JSON, with or without a byte order mark. A refusal gives the line and column.
Result<Value> parse_json(std::string_view text);

/// One line of JSON. Numbers read back exactly.
std::string to_json(const Value& value);

} // namespace sandtable
