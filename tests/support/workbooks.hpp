#pragma once

#include <string>
#include <string_view>

namespace sandtable::testing {

/// With one sheet of those rows, and those shared strings. All are XML.
std::string xlsx_of(std::string_view rows, std::string_view shared = {});
std::string ods_of(std::string_view rows);

} // namespace sandtable::testing
