#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sandtable::testing {

/// The parts are by name.
std::string zip_of(const std::map<std::string, std::string>& parts);
/// With one sheet of those rows, and those shared strings. All are XML.
std::string xlsx_of(std::string_view rows, std::string_view shared = {});
std::string ods_of(std::string_view rows);

} // namespace sandtable::testing
