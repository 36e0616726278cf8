#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sandtable {

std::string base64_of(std::string_view bytes);

/// White space is skipped, and the padding may be left out.
std::optional<std::string> from_base64(std::string_view text);

} // namespace sandtable
