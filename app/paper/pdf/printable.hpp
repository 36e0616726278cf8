#pragma once

#include <string>
#include <string_view>

namespace sandtable {

/// The words with a question mark for each thing that Cairo would stop at: a byte that is not UTF-8, a null,
/// or a code such as U+FFFF that is no character.
std::string printable(std::string_view words);

} // namespace sandtable
